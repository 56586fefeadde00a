// The engine, as the screens' server.

import { arrive, startWorker, workbooksOf } from "./arrival.js";
import { addSources } from "./assets.js";
import { Engine } from "./engine.js";
import { chosen } from "./language.js";
import { showFailure, showWarning } from "./notices.js";
import { isOneFile, root } from "./place.js";

/** The app's address, to be given to others, or "" if it has none. */
export const address = isOneFile ? "" : root;

export const arrived = arrive();

/** @type {Engine | undefined} set once it answers */
export let engine;

const crash = () => showFailure("shell.crashed").then(() => location.reload());

export const ready = arrived.then(async ({ sources, worker: script, wasm }) => {
  addSources(sources);
  const worker = startWorker(script);
  const starting = new Engine(worker);
  starting.onstorage = showWarning;
  starting.oncrash = crash;
  starting.workbooks = () => arrived.then(workbooksOf);
  worker.postMessage({ type: "start", wasm, scope: root, address }, [wasm]);
  await starting.ready;
  engine = starting;
  return starting;
});

/**
 * Resolves to the engine's answer, and to where its redirects have led.
 * @param {URL} url
 * @param {RequestInit} [init]
 */
export async function ask(url, init) {
  // A Request writes a form's body, and its type, as the browser would for a server.
  const request = new Request(url, init);
  const asked = {
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: new Uint8Array(await request.arrayBuffer()),
  };
  const answer = await (await ready).fetch({ ...asked, path: url.pathname + url.search, lang: chosen });
  return follow(url, answer);
}

/**
 * @param {URL} url
 * @param {Awaited<ReturnType<Engine["fetch"]>>} answer
 * @returns {Promise<typeof answer & {url: URL, redirected: boolean}>}
 */
async function follow(url, answer) {
  if (!answer.headers.location) return { ...answer, url, redirected: false };
  const next = new URL(answer.headers.location, url);
  next.hash ||= url.hash;
  return { ...(await ask(next)), redirected: true };
}
