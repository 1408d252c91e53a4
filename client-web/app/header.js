// The site's header, whose links are in `index.html`.

import { session } from "./account/session.js";

/** Marks the current section, and names the account. @param {string | null} section With none, the header is hidden. */
export function markHeader(section) {
  for (const header of document.querySelectorAll("body > header")) header.toggleAttribute("hidden", section === null);
  for (const link of document.querySelectorAll("body > header [data-section]")) {
    const own = link.getAttribute("data-section");
    link.setAttribute("aria-current", own === section ? "page" : "false");
    if (own === "account") link.textContent = session()?.name ?? "Log in";
  }
}
