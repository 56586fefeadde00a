// Keeps a pupil's page true to who is at the computer. On a shared one, a page that is out of date is another child's.

import { find } from "../dom.js";
import { recall, remember } from "../remembered.js";

const everyMs = 3_000;
/** A new roster moves the names about, so it waits until nobody has touched the page for this long. */
const idleMs = 10_000;
/** A result that is left this long on a computer that pupils share gives way to the next pupil. */
const leftMs = 60_000;

/** @type {HTMLMetaElement} */
const { content: code, dataset: drawn } = find(document, "meta[name=seat]");
let touched = Date.now();

// A browser may keep a page whole for its Back button, whatever the server says.
addEventListener("pagehide", () => document.body.replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && renew());
for (const type of ["pointermove", "pointerdown", "keydown", "scroll"])
  addEventListener(type, () => (touched = Date.now()), { passive: true });

addEventListener("submit", ({ target }) => {
  if (target instanceof HTMLFormElement && target.action.endsWith("/sair")) remember("shared", true);
});

/** Unlike a reload, it never sends a form again. */
const renew = () => location.replace(`/t/${code}`);

const isFilled = () =>
  [...document.forms].some((form) => new FormData(form).get("name") || new FormData(form).has("pupil"));

async function check() {
  const response = await fetch(`/api/classes/${code}/seat`);
  /** @type {{name: string, state: string, roster: string}} */
  const seat = await response.json();
  /** @type {HTMLFormElement | null} */
  const handOn = document.querySelector("[data-when-left]");
  if (response.ok && recall("shared", false) && Date.now() - touched > leftMs) handOn?.submit();
  // A game is told by its room when it must end, and goes on when the teacher moves to another lesson.
  if (!document.querySelector("[data-follows]")) {
    const who = document.querySelector(".who");
    if (who && seat.name && who.textContent !== seat.name) who.textContent = seat.name;
  } else if (response.status === 404 || (response.ok && seat.state !== drawn.state)) renew();
  else if (response.ok && seat.roster !== drawn.roster && Date.now() - touched > idleMs && !isFilled())
    location.replace(location.href);
  return response.status !== 404;
}

async function watch() {
  if (document.hidden || (await check().catch(() => true))) setTimeout(watch, everyMs);
}

setTimeout(watch, everyMs);
