// The site's scripts, styles and pictures as data: addresses, which work alike from a host and from a file.

import { early } from "./early.js";

const types = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
const sources = new Map(Object.entries(early.sources));
/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {Record<string, string>} more */
export function addSources(more) {
  for (const [name, text] of Object.entries(more)) sources.set(name, text);
}

/** @param {string} name */
export function asset(name) {
  const text = sources.get(name);
  if (text !== undefined && !addresses.has(name)) {
    const type = types[/** @type {keyof typeof types} */ (name.split(".").pop())];
    addresses.set(name, `data:${type};charset=utf-8,${encodeURIComponent(text)}`);
  }
  return addresses.get(name);
}

/**
 * Puts the assets into a page. In what a user wrote, a template has escaped the quotes.
 * @param {string} html
 */
export const withAssets = (html) =>
  html.replace(/"\/static\/([\w./-]+)"/g, (written, name) => (sources.has(name) ? `"${asset(name)}"` : written));
