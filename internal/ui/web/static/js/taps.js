// Makes a double tap one action, on every page: the layout or a room loads this. The second tap would otherwise
// press the same button again, or whatever has taken its place, even on the next page.

import { recall, remember } from "./remembered.js";

const doubleMs = 500;
/** How far a finger strays between two taps. */
const strayPx = 32;
/** After this a form may be sent again: its answer was a download, or loading was stopped. */
const patienceMs = 10_000;

/** The latest tap that pressed something. */
let first = { at: 0, x: 0, y: 0, ...recall("tap", {}) };
/** @type {Element | null} what it pressed, if it was on this page */
let pressed = null;
let byMouse = true;
/** @type {SubmitEvent | undefined} */
let sent;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest("button, a[href], summary") : null);

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @param {typeof first} tap
 * @param {MouseEvent} click
 */
function isSecond({ at, x, y }, { detail, target }) {
  // The system counts a mouse's clicks. Not every phone counts taps.
  if ((byMouse && detail < 2) || Math.abs(at - first.at) > doubleMs) return false;
  if (Math.hypot(x - first.x, y - first.y) > strayPx) return false;
  // Two neighbouring keys, typed fast, are two actions.
  const stayed = pressed && controlOf(document.elementFromPoint(first.x, first.y)) === pressed;
  return !stayed || controlOf(target) === pressed;
}

/** @param {MouseEvent} click */
function onClick(click) {
  const control = controlOf(click.target);
  if (control?.hasAttribute("data-pending")) return drop(click);
  // A key, or a script, has pressed it.
  if (click.detail === 0) return;
  // When the finger came down, which on a busy phone is well before now.
  const tap = { at: Date.now() - performance.now() + click.timeStamp, x: click.clientX, y: click.clientY };
  if (isSecond(tap, click)) return drop(click);
  if (!control) return;
  first = tap;
  pressed = control;
  remember("tap", tap);
}

/** @param {SubmitEvent} submit */
function onSubmit(submit) {
  const form = /** @type {HTMLFormElement} */ (submit.target);
  const loading = sent?.target === form && !sent.defaultPrevented && submit.timeStamp - sent.timeStamp < patienceMs;
  if (loading || form.hasAttribute("data-pending")) drop(submit);
  else sent = submit;
}

addEventListener("click", onClick, true);
addEventListener("submit", onSubmit, true);
addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && controlOf(key.target) && drop(key), true);
addEventListener("pageshow", () => (sent = undefined));
