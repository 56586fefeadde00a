// Where this copy of the app is, and how a page of the site is written in its address: ROOT#/path?query#fragment.

/** The origin that screens believe they are at. No request ever goes to it. */
export const origin = "https://app.invalid";

export const home = new URL("/", origin);

const onHost = location.protocol.startsWith("http");

/** The app's folder on its host. A file is moved and copied, so all of them are one app. */
export const root = onHost ? new URL(".", location.href).href : "file:";

/** Whether this page is suavez.html, which holds its own pack. */
export const isOneFile = !document.querySelector("link[rel=manifest]");

/** @param {URL} url */
export const hashOf = ({ pathname, search, hash }) => `#${pathname}${search}${hash}`;

/** Returns the address that opens a page in another tab. @param {URL} url */
export const addressOf = (url) => location.href.replace(/#.*/, "") + hashOf(url);

/** Returns the page that a path names, or undefined if it is none. @param {string} path */
export const pageAt = (path) => (path.startsWith("/") ? new URL(origin + path) : undefined);

/**
 * Returns where a link leads from a page, which is another origin if it leaves the app.
 * @param {string | URL} link
 * @param {URL} from
 */
export function resolve(link, from) {
  const url = new URL(link, from);
  return (url.href.startsWith(addressOf(home)) && pageAt(url.hash.slice(1))) || url;
}

/** Keeps what this copy remembers apart from another's on the same host. Each call may throw, as localStorage's do. */
export const storage = {
  /** @param {string} key */
  getItem: (key) => localStorage.getItem(`${key} ${root}`),
  /** @type {(key: string, value: string) => void} */
  setItem: (key, value) => localStorage.setItem(`${key} ${root}`, value),
  /** @param {string} key */
  removeItem: (key) => localStorage.removeItem(`${key} ${root}`),
};
