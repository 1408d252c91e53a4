// The site's header, whose links are in `index.html`.

import { onSessionChange, session } from "./account/session.js";
import { loginAddress } from "./account/way-back.js";

function nameAccount() {
  const [link, own] = [document.querySelector("body > header [data-section=account]"), session()];
  link?.replaceChildren(own?.name ?? "Log in");
  link?.setAttribute("href", own ? "./#account" : loginAddress());
}

/** Marks the current section, and names the account. @param {string | null} section With none, the header is hidden. */
export function markHeader(section) {
  document.querySelector("body > header")?.toggleAttribute("hidden", section === null);
  for (const link of document.querySelectorAll("body > header [data-section]"))
    link.setAttribute("aria-current", link.getAttribute("data-section") === section ? "page" : "false");
  nameAccount();
}

onSessionChange(nameAccount);
