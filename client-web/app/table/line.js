// The WebSocket connection to a match. It reconnects whenever it drops, and resumes from the last `seq`.

import { HOME, Refusal, TRANSIENT_CODES } from "../api.js";

/** @typedef {Wire["Answer"]} Answer */

const LONGEST_PAUSE_MS = 3000;
const ASK_AGAIN_MS = 1000;
/** A browser hides the server's own pings. So the client pings after a silence, and reconnects if no pong comes. */
const PING_AFTER_MS = 5000;
const PONG_WITHIN_MS = 7000;

/**
 * @param {any} view It is changed in place.
 * @param {Wire["Edit"][]} patch
 * @returns {View}
 */
function patched(view, patch) {
  for (const { op, path, value } of patch) {
    const steps = path.split("/").slice(1);
    const last = steps.pop() ?? "";
    const parent = steps.reduce((inner, step) => inner[step], view);
    if (op !== "remove") parent[last] = value;
    else if (Array.isArray(parent)) parent.pop();
    else delete parent[last];
  }
  return view;
}

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {frame: string, resolve: (answer: any) => void, reject: (why: Refusal) => void}>} */
  #waiting = new Map();
  #requests = 0;
  /** @type {View | null} The latest view, to which patches are applied. */
  #view = null;
  #pause = 0;
  #watch = 0;
  /** How long to wait for a new socket's first frame. It doubles after each timeout, for slow networks. */
  #patience = PONG_WITHIN_MS;
  #isHeldUp = false;
  #isOver = false;

  /**
   * @param {string} match
   * @param {string | null} token
   * @param {{update: (entries: Entry[], view: View) => void, state: (trouble: string | null) => void}} listener
   * @param {AbortSignal} leaving
   */
  constructor(match, token, listener, leaving) {
    this.address = new URL(`api/v1/matches/${encodeURIComponent(match)}/ws`, HOME).href.replace(/^http/, "ws");
    this.token = token;
    this.listener = listener;
    this.#isOver = leaving.aborted;
    leaving.addEventListener("abort", () => this.#end());
    this.#connect();
  }

  /**
   * Sends a request, and resends it until it is answered. An order carries its key, so sending it again is safe.
   * @template {Answer["type"]} Type
   * @param {Type} _answer The expected type of answer, for the type checker only.
   * @param {Wire["Ask"]} request
   * @returns {Promise<Extract<Answer, {type: Type}>>}
   */
  ask(_answer, request) {
    const id = ++this.#requests;
    const frame = JSON.stringify({ ...request, id });
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(frame);
    return new Promise((resolve, reject) => this.#waiting.set(id, { frame, resolve, reject }));
  }

  #end() {
    this.#isOver = true;
    clearTimeout(this.#watch);
    this.#socket?.close();
  }

  #connect() {
    if (this.#isOver) return;
    const socket = (this.#socket = new WebSocket(this.address));
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", token: this.token, seq: this.#view?.seq ?? 0, patches: true }));
      this.#waiting.forEach(({ frame }) => socket.send(frame));
    };
    socket.onmessage = ({ data }) => {
      this.#patience = PONG_WITHIN_MS;
      this.#after(PING_AFTER_MS, () => {
        socket.send(JSON.stringify({ type: "ping" }));
        this.#after(PONG_WITHIN_MS, () => this.#drop());
      });
      this.#hear(JSON.parse(data));
    };
    socket.onclose = () => this.#drop();
    this.#after(this.#patience, () => {
      this.#patience = Math.min(2 * this.#patience, 8 * PONG_WITHIN_MS);
      this.#drop();
    });
  }

  /** Sets the connection's only timer, cancelling the previous one. @param {number} delay @param {() => void} act */
  #after(delay, act) {
    clearTimeout(this.#watch);
    this.#watch = setTimeout(act, delay);
  }

  /** Abandons the socket and schedules a new one. It does not wait for the close, which can take minutes. */
  #drop() {
    if (this.#isOver || !this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.listener.state("The connection has dropped. Your draft is safe. Trying again.");
    this.#pause = Math.min(2 * this.#pause + 200, LONGEST_PAUSE_MS);
    this.#after(this.#pause, () => this.#connect());
  }

  /** @param {Wire["Frame"]} frame */
  #hear(frame) {
    const waiting = this.#waiting.get(frame.id ?? 0);
    if (frame.type === "update" || frame.type === "patch") {
      const view = frame.type === "update" ? frame.view : patched(this.#view, frame.patch);
      [this.#view, this.#pause] = [view, 0];
      this.listener.state(null);
      this.listener.update(frame.entries, structuredClone(view));
    } else if (frame.type === "error" && waiting && frame.code === "unavailable") {
      const socket = this.#socket;
      this.#isHeldUp = true;
      this.listener.state(`${frame.message} Trying again.`);
      // Resend on this socket only: a new one resends every pending request when it opens.
      setTimeout(() => socket?.readyState === WebSocket.OPEN && socket.send(waiting.frame), ASK_AGAIN_MS);
    } else if (frame.type === "error" && TRANSIENT_CODES.includes(frame.code)) {
      this.#drop();
    } else if (waiting) {
      this.#waiting.delete(frame.id ?? 0);
      if (this.#isHeldUp && this.#waiting.size === 0) {
        this.#isHeldUp = false;
        this.listener.state(null);
      }
      if (frame.type === "error") waiting.reject(new Refusal(frame));
      else waiting.resolve(frame.type === "done" ? { type: "view", view: structuredClone(this.#view) } : frame);
    } else if (frame.type === "error") {
      this.#end();
      this.listener.state(frame.message);
    }
  }
}
