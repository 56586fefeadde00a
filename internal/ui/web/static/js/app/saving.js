// Files for her to keep: the engine's downloads, and copies of the app.

import { opening } from "./opening.js";
import { ending } from "./release.js";
import { arrived } from "./server.js";

/** Returns an attachment's name, as worker.js writes it. @param {string} disposition */
export const nameIn = (disposition) => decodeURIComponent(disposition.replace(/^.*?''/, ""));

/**
 * Resolves to suavez.html, put together from what is already here.
 * @param {string} [path] of the page on which it is to open
 */
export async function copy(path = "") {
  const { release, pack, pages } = await arrived;
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(pack));
  const base64 = String(reader.result).replace(/^.*?,/, "");
  return new Blob([opening(pages.file, path) ?? "", ending({ ...release, pack: base64 })], { type: "text/html" });
}
