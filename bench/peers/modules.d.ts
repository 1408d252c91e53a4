// boardgame.io has no exports for ES modules, so its files are imported by path, and these give them their types.
declare module "boardgame.io/dist/cjs/core.js" {
  export * from "boardgame.io/core";
}
declare module "boardgame.io/dist/cjs/server.js" {
  export * from "boardgame.io/server";
}
