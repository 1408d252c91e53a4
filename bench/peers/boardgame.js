// Its argument, if it has one, is the URL of a PostgreSQL.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

import { announce, deploy, isSeen, move } from "./toy.js";

/** @type {import("boardgame.io").Game<{ sides: import("./toy.js").Unit[][] }>} */
const toy = {
  name: "toy",
  disableUndo: true,
  setup: () => ({ sides: [deploy(0), deploy(1)] }),
  turn: { maxMoves: 1 },
  moves: {
    move: {
      move: ({ G, playerID }, unit, dx, dy) => (move(G.sides[+playerID][unit], dx, dy) ? undefined : INVALID_MOVE),
      // The log would tell the opponent what moved.
      redact: true,
      client: false,
    },
  },
  playerView({ G, playerID }) {
    const own = playerID ? G.sides[+playerID] : [];
    return { sides: G.sides.map((units) => (units === own ? own : units.filter((unit) => isSeen(own, unit)))) };
  },
};

const url = process.argv[2];
const db = url ? new (await import("bgio-postgres")).PostgresStore(url, { logging: false }) : undefined;
// `port` goes straight to `listen`. A bare number would open every interface.
const port = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
const { appServer } = await Server({ games: [toy], db, origins: false }).run({ port });
announce(appServer);
