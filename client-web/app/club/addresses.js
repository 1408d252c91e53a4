// Links to profiles and replays.

import { html } from "../dom.js";

/** @param {string} name An account's. @param {import("../dom.js").Child} [words] */
export const profileLink = (name, words = name) => html("a", { href: `./#player/${encodeURIComponent(name)}` }, words);

/** @param {string} id A finished match's. */
export const replayAddress = (id) => `./#${id}/replay/1`;
