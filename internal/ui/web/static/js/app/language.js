// The language that she has chosen, which the site keeps in a cookie.

import { learn } from "../texts.js";
import { early } from "./early.js";
import { storage } from "./place.js";

const key = "suavez.lang";
const usual = document.documentElement.lang;

/** Empty until she chooses. */
export let chosen = "";

/** Returns the home page and the shell's sentences in her language. */
export const spoken = () => early.languages[chosen || usual];

/** @param {string | null} lang */
function use(lang) {
  chosen = lang && Object.hasOwn(early.languages, lang) ? lang : "";
  learn(spoken().texts);
  document.documentElement.lang = chosen || usual;
}

/** @param {string} lang */
export function choose(lang) {
  use(lang);
  try {
    storage.setItem(key, chosen);
  } catch {
    // It lasts as long as the tab.
  }
}

try {
  use(storage.getItem(key));
} catch {
  use("");
}
