// The entry point of the manual's pages, which come ready made from the server.

import { markHeader } from "../header.js";

markHeader("manual");
