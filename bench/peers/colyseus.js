import { createServer } from "node:http";

import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { announce, deploy, isSeen, move } from "./toy.js";

const MOVE = 0;
const Unit = schema({ x: t.uint8(), y: t.uint8(), strength: t.uint8() }, "Unit");
const State = schema({ turn: t.uint32(), units: t.map(Unit).view() }, "State");

class Toy extends Room {
  maxClients = 2;
  state = new State({ turn: 0 });
  // Plain arrays are quicker to search than the state's own.
  sides = [0, 1].map((side) => deploy(side).map((unit) => new Unit(unit)));
  /** @type {boolean[][]} Which enemies each side sees. */
  seen = [[], []];

  onCreate() {
    // It is patched after each action, and not on a timer.
    this.patchRate = null;
    this.sides.flat().forEach((unit, nth) => this.state.units.set(String(nth), unit));
    this.onMessage(MOVE, (client, /** @type {number[]} */ [unit, dx, dy]) => {
      const side = this.state.turn % 2;
      if (client !== this.clients[side] || !move(this.sides[side][unit], dx, dy)) return client.error(1, "illegal");
      this.state.turn += 1;
      this.look(0);
      this.look(1);
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    const view = (client.view = new StateView());
    this.sides[this.clients.indexOf(client)].forEach((unit) => view.add(unit));
  }

  /** @param {number} side */
  look(side) {
    const view = this.clients[side].view;
    this.sides[1 - side].forEach((enemy, nth) => {
      const sees = isSeen(this.sides[side], enemy);
      if (sees && !this.seen[side][nth]) view?.add(enemy);
      if (!sees && this.seen[side][nth]) view?.remove(enemy);
      this.seen[side][nth] = sees;
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http, pingInterval: 0 }), greet: false });
server.define("toy", Toy);
await server.listen(0, "127.0.0.1");
announce(http);
