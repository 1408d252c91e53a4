// Where drafts and boards are kept. Each change is written to this browser at once. An account's then goes to the
// server, and leaves the browser when it has arrived.

import { callWithAccount, session } from "../account/session.js";
import { errorText } from "../actions.js";
import { ApiError, call, isUnanswered, uuid } from "../api.js";

/** @typedef {Wire["DraftContent"]} Content */
/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {Content} content
 * @property {number} version The server's that it was made from, or 0.
 * @property {number} date
 * @property {import("./document.js").Doc} [unwritten] A change that its source has yet to be given.
 * @property {string} [owner] The account that it is on its way to.
 * @property {string} [stamp] New with each write to this browser.
 */

const PREFIX = "defilade.draft.";
const UPLOAD_MS = 600;
const RETRY_MS = 3000;

/** The last keeper of each draft in this window. It goes on sending after its screen is left. @type {Map<string, Keeper>} */
const keepers = new Map();

/** @param {string} id @returns {Kept | null} */
function local(id) {
  try {
    /** @type {Kept | null} */
    const kept = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return kept?.content && (!kept.owner || kept.owner === session()?.name) ? kept : null;
  } catch {
    return null;
  }
}

/** @param {string} id @returns {Promise<Kept | null>} */
const remote = async (id) =>
  !session()
    ? null
    : callWithAccount(`me/drafts/${id}`).catch((failure) => {
        if (failure instanceof ApiError && ["not-found", "malformed"].includes(failure.code)) return null;
        throw failure;
      });

/** A draft with its last change in its source. @param {Kept} kept @returns {Promise<Content>} */
async function written({ content, unwritten: document }) {
  if (!document) return content;
  /** @type {Wire["EditedFile"]} */
  const { source } = await call("edit", { body: { source: content.source, document } });
  return { ...content, source };
}

/** Those of this browser, which have a `stamp`, and the account's, which have no file. The latest come first. */
export async function allDrafts() {
  const inBrowser = () =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) && local(key.slice(PREFIX.length))) || []);
  // A window may have been closed before its last change was sent.
  for (const { id, owner } of inBrowser())
    if (owner) await (keepers.get(id) ?? new Keeper(await readDraft(id), () => {})).upload();
  const here = inBrowser();
  /** @type {Kept[]} */
  const there = session() ? await callWithAccount("me/drafts") : [];
  const rest = there.filter(({ id }) => here.every((kept) => kept.id !== id));
  return [...here, ...rest].sort((one, other) => other.date - one.date);
}

/** @param {string} id */
export async function readDraft(id) {
  await keepers.get(id)?.upload();
  const [here, there] = [local(id), await remote(id)];
  // Its last save may have arrived, and the answer been lost.
  if (here && there && there.content.source === (await written(here).catch(() => here.content)).source)
    return { ...here, version: there.version };
  const kept = here ?? there;
  if (!kept)
    throw new Error(
      `There is no such draft in this browser${session() ? " or in your account" : ". If it is an account's, log in"}.`,
    );
  return kept;
}

/** Keeps a new draft or board, and gives its id. @param {Content} content */
export async function newDraft(content) {
  const keeper = new Keeper({ id: uuid(), content, version: 0, date: 0 }, () => {});
  keeper.keep(content);
  await keeper.upload();
  if (keeper.isAtRisk) throw new Error(keeper.status);
  return keeper.id;
}

/** @param {string} id */
export async function deleteDraft(id) {
  await keepers.get(id)?.upload();
  if (session()) await callWithAccount(`me/drafts/${id}`, { method: "DELETE" });
  keepers.delete(id);
  localStorage.removeItem(PREFIX + id);
}

/** Keeps one window's changes to a draft. If another window has changed it too, this one goes on with a copy. */
export class Keeper {
  /** @type {Kept} */
  #kept;
  #window = uuid();
  #owner = session()?.name;
  /** The stamp of what the server has. @type {string | undefined} */
  #uploaded;
  /** @type {Promise<void> | null} */
  #uploading = null;
  #timer = 0;
  #isInBrowser = true;
  #trouble = "";
  /** The draft that this is a copy of, since two windows changed it. @type {string | undefined} */
  partedFrom;

  /** @param {Kept} kept @param {() => void} changed */
  constructor(kept, changed) {
    this.#kept = kept;
    this.changed = changed;
    keepers.set(kept.id, this);
  }

  get id() {
    return this.#kept.id;
  }

  get content() {
    return this.#kept.content;
  }

  get #isUploaded() {
    return this.#uploaded === this.#kept.stamp;
  }

  /** Whether closing the window would lose work. */
  get isAtRisk() {
    return !this.#isInBrowser && !this.#isUploaded;
  }

  /** Whether the account has yet to be given the last change. */
  get isUnsent() {
    return Boolean(this.#owner && this.#owner === session()?.name) && !this.#isUploaded;
  }

  get status() {
    if (this.isAtRisk) return "Not saved: this browser has no room. Download the file.";
    if (this.#owner && this.#isUploaded) return "Saved to your account";
    return `Saved in this browser${this.#trouble && ` only. ${this.#trouble}`}`;
  }

  /** @param {Content} content @param {Kept["unwritten"]} [unwritten] */
  keep(content, unwritten) {
    const stored = local(this.id);
    if (stored && stored.stamp !== this.#kept.stamp) this.#part();
    this.#kept = { ...this.#kept, content, unwritten, owner: this.#owner, date: Date.now(), stamp: uuid() };
    this.#write();
    this.#uploadIn(UPLOAD_MS);
  }

  /** Sends it to the account, if there is one. It never throws. */
  upload() {
    return (this.#uploading ??= this.#send().finally(() => (this.#uploading = null)));
  }

  #write() {
    try {
      localStorage.setItem(PREFIX + this.id, JSON.stringify(this.#kept));
      this.#isInBrowser = true;
    } catch {
      this.#isInBrowser = false;
    }
  }

  #part() {
    this.#leaveBrowser();
    this.partedFrom = this.id;
    this.#kept = { ...this.#kept, id: uuid(), version: 0 };
    keepers.delete(this.partedFrom);
    keepers.set(this.id, this);
  }

  #leaveBrowser() {
    if (local(this.id)?.stamp === this.#kept.stamp) localStorage.removeItem(PREFIX + this.id);
  }

  /** @param {number} milliseconds */
  #uploadIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.upload(), milliseconds);
  }

  async #send() {
    while (this.isUnsent && keepers.get(this.id) === this) {
      const { id, version: replaces, stamp } = this.#kept;
      try {
        const content = await written(this.#kept);
        /** @type {Wire["Draft"]} */
        const saved = await callWithAccount(`me/drafts/${id}`, { body: { replaces, window: this.#window, content } });
        if (id === this.id) [this.#kept.version, this.#uploaded, this.#trouble] = [saved.version, stamp, ""];
        if (this.#isUploaded) this.#leaveBrowser();
        else if (local(this.id)?.stamp === this.#kept.stamp) this.#write();
      } catch (failure) {
        if (failure instanceof ApiError && failure.code === "changed-elsewhere") {
          if (id === this.id) this.#part();
          this.#write();
          continue;
        }
        this.#trouble = errorText(failure);
        if (isUnanswered(failure) || (failure instanceof ApiError && failure.code === "too-often"))
          this.#uploadIn(RETRY_MS);
        break;
      }
    }
    this.changed();
  }
}
