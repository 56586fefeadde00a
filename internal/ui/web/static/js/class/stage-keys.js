// The teacher's keyboard: Enter goes on, Esc opens the menu, and a letter answers a yes or a no.

import { find } from "../dom.js";
import { sitting } from "../room/sitting.js";

/** An Enter that comes this soon after a match has ended was meant for its last turn. */
const settleMs = 800;

/** What Enter presses: the first of these that is on the screen. */
const onward = [
  "[data-send=resume]",
  "[data-send=start]",
  "adedonha-desks .go",
  "adedonha-ballot .rest",
  ".onward",
  ".skip",
  ".dare",
];
/** What a key presses. S is "sim" and "sortear", and Y is "yes". */
const yes = ["word-ballot [value=yes]", "adedonha-ballot .unmarked [value=yes]"];
/** @type {Record<string, string[]>} */
const keys = {
  enter: onward,
  s: [...yes, "[data-send=shuffle]"],
  y: yes,
  n: ["word-ballot [value=no]", "adedonha-ballot .unmarked [value=no]"],
};

let ended = 0;
let phase = "";
sitting.on("room", (room) => {
  if (room.phase !== phase && phase === "playing") ended = Date.now();
  phase = room.phase;
});

/** @param {string[]} selectors */
const firstShown = (selectors) =>
  selectors
    .flatMap((selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))])
    .find((button) => button.getClientRects().length > 0);

document.addEventListener("keydown", (event) => {
  const { key = "", target, repeat, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  if (key === "Escape" && !within(".risk")) {
    event.preventDefault();
    return /** @type {HTMLDialogElement} */ (find(document, "#menu")).showModal();
  }
  if (key === "Enter" && within("input, button, a")) return;
  const button = firstShown(keys[key.toLowerCase()] ?? []);
  if (!button) return;
  event.preventDefault();
  if (!repeat && Date.now() - ended > settleMs) button.click();
});

// A click would leave the focus on its button, and the next Enter would press that again.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest("button:not(.guest *)")) event.preventDefault();
});
document.addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target instanceof HTMLElement && target.matches(".guest button")) target.blur();
});
