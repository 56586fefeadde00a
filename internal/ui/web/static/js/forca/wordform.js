// The part of the menu where words are added, listed and removed.

import { find, make, replay, verbatim } from "../dom.js";
import { t } from "../texts.js";
import { letterOf } from "./keys.js";
import { myWords } from "./mine.js";

const leastLetters = 3;
const mostLetters = 20;

const input = /** @type {HTMLInputElement} */ (find(document, "#new-word"));
const message = find(document, "#added");
const shelf = find(document, "#mine");

/** @param {string} text */
const lettersIn = (text) => [...text.normalize("NFC")].filter(letterOf).join("").toUpperCase();

function tidy() {
  const letters = lettersIn(input.value);
  if (letters === input.value) return;
  const caret = lettersIn(input.value.slice(0, input.selectionStart ?? undefined)).length;
  input.value = letters;
  input.setSelectionRange(caret, caret);
}

/**
 * @param {string} text
 * @param {boolean} bad
 */
function say(text, bad = false) {
  message.textContent = text;
  message.className = bad ? "notice bad" : "notice good";
  input.setAttribute("aria-invalid", String(bad));
  input.classList.remove("shake");
  if (bad) replay(input, "shake");
}

/** @param {Error} error */
const complain = (error) => say(error.message, true);

/** @param {{words: string[]}} mine */
function list({ words }) {
  shelf.hidden = find(document, "#only-mine-label").hidden = words.length === 0;
  find(shelf, "summary").textContent = t("gallows.mine", { n: words.length });
  find(shelf, "ul").replaceChildren(...words.map(chip));
}

/** @param {string} word */
function chip(word) {
  const button = make("button", "quiet icon small", "×");
  button.setAttribute("aria-label", t("gallows.remove", { word }));
  button.addEventListener("click", async () => {
    await myWords.remove(word).then((left) => {
      list(left);
      say(t("gallows.removed", { word }));
    }, complain);
    (shelf.hidden ? input : find(shelf, "summary")).focus();
  });
  return make("li", "chip", verbatim(make("span", "", word)), button);
}

/** Shows the form as new, with the words as they are now. */
export function refreshWords() {
  say("");
  myWords.list().then(list, complain);
}

// Changing the value in the middle of a composition would lose the accent of a dead key.
let composing = false;
input.addEventListener("compositionstart", () => {
  composing = true;
});
input.addEventListener("input", () => {
  if (!composing) tidy();
  say("");
});
input.addEventListener("compositionend", () => {
  composing = false;
  tidy();
});

find(document, "#add").addEventListener("submit", (event) => {
  event.preventDefault();
  const word = lettersIn(input.value);
  input.focus();
  if (word.length < leastLetters || word.length > mostLetters) return say(t("gallows.invalidWord"), true);
  // Emptied at once, so that the next word can be typed while this one is on its way.
  input.value = "";
  myWords.add(word).then(
    (all) => {
      list(all);
      if (all.had) say(t("gallows.had", { word: all.had.toUpperCase() }), true);
      else say(t("gallows.added"));
    },
    (error) => {
      input.value ||= word;
      complain(error);
    },
  );
});
