// The WebSocket connection to a match. It reconnects whenever it drops, and resumes from the last `seq`.

import { ApiError, BASE_URL, TRANSIENT_CODES } from "../api.js";

/** @typedef {Wire["Answer"]} Answer */

const MAX_BACKOFF_MS = 3000;
const RETRY_MS = 1000;
const OF_A_CALL = ["options", "preview"];
/** A browser hides the server's own pings. So the client pings after a silence, and reconnects if no pong comes. */
const PING_AFTER_MS = 5000;
const PONG_WITHIN_MS = 7000;

/**
 * @param {any} view It is changed in place.
 * @param {any[]} patch On a lean socket each edit is a list.
 * @returns {View}
 */
function applyPatch(view, patch) {
  for (const [op, path, value] of patch) {
    const steps = String(path).split("/").slice(1);
    const last = steps.pop() ?? "";
    const parent = steps.reduce((inner, step) => inner[step], view);
    const values = op === "remove" ? [] : [value];
    if (Array.isArray(parent)) parent.splice(Number(last), op === "add" ? 0 : 1, ...values);
    else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return view;
}

/** @param {string | Blob} data A long frame comes deflated. @returns {Promise<Wire["Frame"]>} */
async function readFrame(data) {
  if (typeof data === "string") return JSON.parse(data);
  return new Response(data.stream().pipeThrough(new DecompressionStream("deflate-raw"))).json();
}

export class Connection {
  /** While it is set, options and previews are those of this activation of the plan. @type {number | undefined} */
  segment;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {frame: string, resolve: (answer: any) => void, reject: (error: ApiError) => void}>} */
  #pending = new Map();
  #requests = 0;
  /** @type {View | null} The latest view, to which patches are applied. */
  #view = null;
  #backoff = 0;
  #timer = 0;
  /** How long to wait for a new socket's first frame. It doubles after each timeout, for slow networks. */
  #firstFrameTimeout = PONG_WITHIN_MS;
  #isRetrying = false;
  #isClosed = false;
  /** Why the server has turned this client away for good. @type {ApiError | null} */
  #refusal = null;

  /**
   * @param {string} match
   * @param {{token: string | null, role?: Side}} viewer An umpire may ask for a side's view in place of his own.
   * @param {object} listener
   * @param {(entries: Entry[], view: View) => void} listener.update
   * @param {(trouble: string | null) => void} listener.state
   * @param {(refusal: ApiError) => void} listener.refused The server will not have this client, so no retry follows.
   * @param {import("../screen.js").Screen} screen
   */
  constructor(match, viewer, listener, { signal }) {
    this.address = new URL(`api/v1/matches/${encodeURIComponent(match)}/ws`, BASE_URL).href.replace(/^http/, "ws");
    this.viewer = viewer;
    this.listener = listener;
    this.#isClosed = signal.aborted;
    signal.addEventListener("abort", () => this.#close());
    this.#connect();
  }

  /**
   * Sends a request, and resends it until it is answered. An order carries its key, so sending it again is safe.
   * @template {Answer["type"]} Type
   * @param {Type} _answer The expected type of answer, for the type checker only.
   * @param {Wire["Ask"]} body
   * @returns {Promise<Extract<Answer, {type: Type}>>}
   */
  request(_answer, body) {
    if (this.#refusal) return Promise.reject(this.#refusal);
    const id = ++this.#requests;
    const frame = JSON.stringify({ ...body, id, ...(OF_A_CALL.includes(body.type) && { segment: this.segment }) });
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(frame);
    return new Promise((resolve, reject) => this.#pending.set(id, { frame, resolve, reject }));
  }

  #close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#socket?.close();
  }

  #connect() {
    if (this.#isClosed) return;
    const socket = (this.#socket = new WebSocket(this.address));
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", ...this.viewer, seq: this.#view?.seq ?? 0, lean: true }));
      this.#pending.forEach(({ frame }) => socket.send(frame));
    };
    // A short frame is read sooner than a long one, and must not overtake it. Nor may the close.
    let earlier = Promise.resolve();
    const inTurn = (/** @type {() => Promise<void> | void} */ act) => (earlier = earlier.then(act).catch(reportError));
    socket.onmessage = ({ data }) => {
      this.#firstFrameTimeout = PONG_WITHIN_MS;
      this.#setTimer(PING_AFTER_MS, () => {
        socket.send(JSON.stringify({ type: "ping" }));
        this.#setTimer(PONG_WITHIN_MS, () => this.#reconnect());
      });
      const reading = readFrame(data).catch(() => null);
      inTurn(async () => {
        const frame = await reading;
        if (this.#isClosed || !socket.onmessage) return;
        if (frame) this.#onFrame(frame);
        else this.#reconnect();
      });
    };
    socket.onclose = () => inTurn(() => void (socket.onclose && this.#reconnect()));
    this.#setTimer(this.#firstFrameTimeout, () => {
      this.#firstFrameTimeout = Math.min(2 * this.#firstFrameTimeout, 8 * PONG_WITHIN_MS);
      this.#reconnect();
    });
  }

  /** Sets the connection's only timer, cancelling the previous one. @param {number} delay @param {() => void} act */
  #setTimer(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }

  /** Abandons the socket and schedules a new one. It does not wait for the close, which can take minutes. */
  #reconnect() {
    if (this.#isClosed || !this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.listener.state("The connection has dropped. Your draft is safe. Trying again.");
    this.#backoff = Math.min(2 * this.#backoff + 200, MAX_BACKOFF_MS);
    this.#setTimer(this.#backoff, () => this.#connect());
  }

  /** @param {Wire["Frame"]} frame */
  #onFrame(frame) {
    const pending = this.#pending.get(frame.id ?? 0);
    if (frame.type === "update" || frame.type === "patch") {
      const view = frame.type === "update" ? frame.view : applyPatch(this.#view, frame.patch);
      [this.#view, this.#backoff] = [view, 0];
      this.listener.state(null);
      this.listener.update(frame.entries, structuredClone(view));
    } else if (frame.type === "error" && pending && frame.code === "unavailable") {
      const socket = this.#socket;
      this.#isRetrying = true;
      this.listener.state(`${frame.message} Trying again.`);
      // Resend on this socket only: a new one resends every pending request when it opens.
      setTimeout(() => socket?.readyState === WebSocket.OPEN && socket.send(pending.frame), RETRY_MS);
    } else if (frame.type === "error" && TRANSIENT_CODES.includes(frame.code)) {
      this.#reconnect();
    } else if (pending) {
      this.#pending.delete(frame.id ?? 0);
      if (this.#isRetrying && this.#pending.size === 0) {
        this.#isRetrying = false;
        this.listener.state(null);
      }
      if (frame.type === "error") pending.reject(new ApiError(frame));
      else pending.resolve(frame.type === "done" ? { type: "view", view: structuredClone(this.#view) } : frame);
    } else if (frame.type === "error") {
      const refusal = (this.#refusal = new ApiError(frame));
      this.#close();
      this.#pending.forEach(({ reject }) => reject(refusal));
      this.listener.refused(refusal);
    }
  }
}
