// Lets a release that has arrived take over only while every tab is idle: on the home page, with no match to go back to.
// A tab in use shares a lock. With no tab open, the browser lets it take over by itself.

import { root } from "./place.js";

const lock = `suavez ${root} in use`;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {{letGo: () => void, gone: Promise<unknown>} | undefined} set while this tab is in use */
let held;
/** Whether another release has taken over from this page's. */
let superseded = false;

async function offer() {
  if (held) return;
  if (superseded) return location.reload();
  const waiting = registration?.waiting;
  if (waiting) await navigator.locks.request(lock, { ifAvailable: true }, (free) => free && waiting.postMessage("go"));
}

export function beInUse() {
  if (held) return;
  let letGo = () => {};
  const used = new Promise((resolve) => (letGo = () => resolve(undefined)));
  // Plain http, or a browser that keeps nothing, has neither locks nor updates.
  held = { letGo, gone: navigator.locks?.request(lock, { mode: "shared" }, () => used).catch(() => {}) };
}

export async function beIdle() {
  const was = held;
  held = undefined;
  was?.letGo();
  await was?.gone;
  await offer();
}

/** @param {ServiceWorker | null} worker */
function follow(worker) {
  // The first worker of all brings the release that is already running.
  if (!registration?.active) return;
  worker?.addEventListener("statechange", () => {
    superseded ||= worker.state === "activated";
    offer();
  });
}

/** Resolves once the app opens with no network. */
export async function stayOffline() {
  const ours = await navigator.serviceWorker.register(`${root}sw.js`);
  registration = ours;
  follow(ours.waiting);
  follow(ours.installing);
  ours.addEventListener("updatefound", () => follow(ours.installing));
  // An installed app may go for weeks without being loaded again.
  const look = () => document.hidden || ours.update().then(offer, offer);
  for (const event of ["visibilitychange", "online"]) addEventListener(event, look);
  offer();
  const first = ours.active ? undefined : (ours.installing ?? ours.waiting);
  await new Promise((resolve, reject) => {
    if (!first) resolve(undefined);
    first?.addEventListener("statechange", () => {
      if (first.state === "activated") resolve(undefined);
      if (first.state === "redundant") reject(new Error("the service worker was not installed"));
    });
  });
}
