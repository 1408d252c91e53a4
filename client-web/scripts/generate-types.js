// Writes the protocol's types, from the OpenAPI document of the server that has been built.

import { mkdirSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import { startServer } from "../tests/server.js";

const server = await startServer();
const document = await fetch(`${server.url}/api/v1/openapi.json`)
  .then((response) => response.json())
  .finally(server.stop);
const folder = new URL("../generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("api.d.ts", folder), astToString(await openapiTS({ ...document, paths: {} })));
