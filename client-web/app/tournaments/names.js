// Finds on the roster the name that someone means, when he types it without its accents.

import { html } from "../dom.js";
import { choice } from "../forms.js";

/** @typedef {Wire["Entrant"]} Entrant */

const loosely = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
const butForCase = new Intl.Collator("en", { sensitivity: "accent" });

/** Whether a name, or a word in it, begins with what was typed. @param {string} name @param {string} typed */
export function beginsWith(name, typed) {
  const words = name.split(" ");
  const tails = words.map((_, at) => words.slice(at).join(" "));
  return tails.some((tail) => [...tail].some((_, end) => loosely.compare(tail.slice(0, end + 1), typed) === 0));
}

/**
 * Settles whether a typed name is one of these players, asking if it differs from theirs only by accents.
 * @param {import("../screen.js").Screen} screen
 * @param {string} typed
 * @param {Entrant[]} players
 * @param {boolean} mayBeNew Whether a name that is not among them can enter.
 * @returns {Promise<string | null>} The name that is meant, or null if he cancelled.
 */
export async function nameMeant(screen, typed, players, mayBeNew) {
  const alike = players.map(({ name }) => name).filter((name) => loosely.compare(name, typed) === 0);
  if (alike.length === 0 || alike.some((name) => butForCase.compare(name, typed.trim()) === 0)) return typed;
  const choices = Object.fromEntries(alike.map((name) => [name, `${name}, from the roster`]));
  if (mayBeNew) choices[typed] = `${typed}, a new player`;
  /** @type {string | null} */
  let meant = null;
  await screen.ask({
    title: `Do you mean ${alike[0]}?`,
    body: [html("p", {}, "The roster has that spelling."), choice("Enter as", "meant", choices)],
    yes: "Continue",
    no: "Cancel",
    confirm: (values) => (meant = values.meant),
  });
  return meant;
}
