// The service worker. It installs only with its whole release, and then answers for the shell's page alone.

import { download, Shelf, verify } from "./release.js";
import { unpack } from "./unpack.js";

/** @typedef {Event & {waitUntil(work: unknown): void, request: Request, respondWith(answer: unknown): void}} Lasting */
/**
 * The types of a service worker cannot be loaded beside a page's. The builder sets `release`.
 * @type {{
 *   release: import("./release.js").Release,
 *   clients: {claim(): Promise<void>},
 *   skipWaiting(): Promise<void>,
 *   addEventListener(type: string, listener: (event: Lasting) => void): void,
 * }}
 */
const service = Object(self);
const { release } = service;
const root = new URL(".", location.href).href;
const shelf = new Shelf(root, release);

async function install() {
  // On a first visit the page has kept it.
  if (await shelf.page()) return;
  const pack = await download(root, release);
  await shelf.keep(pack, unpack(await verify(release, pack)));
}

service.addEventListener("install", (event) => event.waitUntil(install()));

// A first tab that was left unclaimed would not make the next release wait.
service.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([service.clients.claim(), shelf.dropEarlier()])),
);

// js/app/updates.js says when no tab is in use.
service.addEventListener("message", (event) => event.waitUntil(service.skipWaiting()));

service.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode !== "navigate" || ![root, `${root}index.html`].includes(url.replace(/[?#].*/, ""))) return;
  const kept = shelf.page().catch(() => undefined);
  event.respondWith(kept.then((page) => page ?? fetch(event.request)));
});
