// The page of a single-use link from the organiser. It waits for a press, so that a link's preview cannot use it up.

import { isWrongToken } from "../account/session.js";
import { ApiError, idIn } from "../api.js";
import { html } from "../dom.js";
import { form } from "../forms.js";
import { routeOf, takePass, tokenFor } from "./passes.js";
import { nameOf } from "./words.js";

/** The name of whoever plays in a tournament on this device. @param {import("../screen.js").Screen} screen @param {string} id */
async function playerHere(screen, id) {
  const token = id && tokenFor(id, "player");
  if (!token) return null;
  try {
    /** @type {Tournament} */
    const view = await screen.call(routeOf(id), { token });
    return view.you && nameOf(view, view.you.player);
  } catch (failure) {
    if (isWrongToken(failure) || (failure instanceof ApiError && failure.code === "not-found")) return null;
    throw failure;
  }
}

/** @param {import("../screen.js").Screen} screen @param {string} link */
export function passLink(screen, link) {
  const mayReplace = (/** @type {string} */ name) =>
    screen.ask({
      title: `This device has the pass of ${name}`,
      body: [
        html("p", { class: "warning" }, `A player's link replaces it, and new matches of ${name} will not open here.`),
        html("p", {}, "To keep both passes, open the link in a private tab. A link to the desk replaces nothing."),
      ],
      yes: "Use the link all the same",
      no: "Keep that pass",
    });
  const use = async () => {
    const name = await playerHere(screen, idIn(link));
    if (name && !(await mayReplace(name))) return "The link has not been used, and still works on another device.";
    screen.go(await takePass("pass", { link }), { replace: true });
  };
  const title = "A link from the organiser";
  const words = html("p", {}, "It opens your place in the tournament. It works once, so use it where you will play.");
  const card = html("section", {}, words, form([], "Use it on this device", use));
  screen.show(title, html("div", { class: "sheet narrow" }, html("h1", {}, title), card));
}
