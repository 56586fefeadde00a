// Hands the browser a file to keep.

import { make } from "./dom.js";

/** Safari reads a file only once she has agreed to save it. */
const keptMs = 600_000;

/**
 * @param {string} name
 * @param {Blob} file
 */
export function save(name, file) {
  const href = URL.createObjectURL(file);
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMs);
}
