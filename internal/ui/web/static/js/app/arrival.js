// Gets this page's release: from the page itself, from the browser's cache, or from the host.

import { find } from "../dom.js";
import { early } from "./early.js";
import { showFailure, showProgress } from "./notices.js";
import { isOneFile, root } from "./place.js";
import { contentsOf, download, Mismatch, Shelf, verify } from "./release.js";

/** @import { Release } from "./release.js" */

/** A Worker's script has no address of its own in a file. @param {string} script */
export const startWorker = (script) => new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

/**
 * @param {Release} release
 * @param {Blob} pack
 */
async function open(release, pack) {
  const bytes = await verify(release, pack);
  const unpacker = startWorker(early.unpacker);
  /** @type {Promise<ArrayBuffer>} */
  const unpacked = new Promise((resolve, reject) => {
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = reject;
  });
  unpacker.postMessage(bytes, [bytes.buffer]);
  return { pack, unpacked: await unpacked.finally(() => unpacker.terminate()) };
}

/** @param {Release} release */
async function fromHost(release) {
  const shelf = new Shelf(root, release);
  const taken = await shelf.take().catch(() => undefined);
  if (taken) return { ...taken, keep: async () => {} };
  const { pack, unpacked } = await open(release, await download(root, release, showProgress));
  return { pack, unpacked, keep: () => shelf.keep(pack, unpacked) };
}

/**
 * @param {Release} release
 * @param {string} base64
 */
async function fromPage(release, base64) {
  const pack = await (await fetch(`data:application/octet-stream;base64,${base64}`)).blob();
  return { ...(await open(release, pack)), keep: undefined };
}

/**
 * Resolves to the program that reads and writes workbooks. The one file does without.
 * @param {{release: Release, workbooks: Release}} arrived
 */
export async function workbooksOf({ release, workbooks }) {
  if (isOneFile) return undefined;
  const fetchWhole = async () => new Blob([await verify(workbooks, await download(root, workbooks))]);
  return (await open(workbooks, await new Shelf(root, release).extra(workbooks, fetchWhole))).unpacked;
}

async function attempt() {
  const written = find(document, "#release");
  /** @type {Release & {pack: string}} */
  const { pack: base64, ...release } = JSON.parse(written.textContent ?? "");
  const { pack, unpacked, keep } = await (isOneFile ? fromPage(release, base64) : fromHost(release));
  const { wasmAt, ...contents } = contentsOf(unpacked);
  return { release, pack, keep, wasm: unpacked.slice(wasmAt), ...contents };
}

/** Resolves to the release, however many tries it takes. Its `keep`, if it has one, puts it in the cache. */
export async function arrive() {
  // The page ends with its release.
  if (document.readyState === "loading") await new Promise((ended) => addEventListener("DOMContentLoaded", ended));
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      console.warn(error);
      const broken = !isOneFile && !(error instanceof Mismatch || error instanceof SyntaxError);
      await showFailure(isOneFile ? "shell.damaged" : broken ? "shell.broken" : "shell.changing", broken);
      // The host may by now have another release, which only its page can name.
      if (!broken) await new Promise(() => location.reload());
    }
  }
}
