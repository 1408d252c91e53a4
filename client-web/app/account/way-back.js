// The address of the login page carries the address to come back to: `#account/` and then that fragment.

/** The links that are sent to people and worth coming back to, as their path and then their fragment. */
const SENT_LINK = /^(join|seat|pass)\/(.*)/;

/** The login page, leading back to the screen on show. */
export function loginAddress() {
  const [path, fragment] = [location.pathname.split("/").at(-1), location.hash.slice(1)];
  if (path) return SENT_LINK.test(`${path}/`) ? `./#account/${path}/${fragment}` : "./#account";
  return fragment.startsWith("account") ? `./#${fragment}` : `./#account${fragment && `/${fragment}`}`;
}

/** Where logging in leads, which is always on this site. @param {string} back What follows `#account/`. */
export const addressBack = (back) => (SENT_LINK.test(back) ? back.replace(SENT_LINK, "./$1#$2") : `./#${back}`);
