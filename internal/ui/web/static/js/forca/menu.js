// The Menu modal, and the settings that it remembers.

import { find, make, replay } from "../dom.js";
import { recall, remember } from "../remembered.js";
import { t } from "../texts.js";
import { refreshWords } from "./wordform.js";

/** @import { Category } from "../wire.js" */
/** @typedef {typeof firstSettings} Settings `maxErrors` is 0 until it has been chosen */

const firstSettings = {
  maxErrors: 0,
  difficulty: "medio",
  categories: /** @type {string[]} */ ([]),
  onlyMine: false,
  name: "",
};

const dialog = /** @type {HTMLDialogElement} */ (find(document, "#menu"));
const form = /** @type {HTMLFormElement} */ (find(dialog, "#settings"));
const maxErrors = /** @type {HTMLSelectElement} */ (find(dialog, "#max-errors"));
const onlyMine = /** @type {HTMLInputElement} */ (find(dialog, "#only-mine"));
const categories = find(dialog, "#categories");
const problem = find(dialog, "#not-started");

/** @returns {Settings} */
const lastSettings = () => ({ ...firstSettings, ...recall("forca.settings", {}) });

/**
 * Returns what the menu shows, open or closed.
 * @returns {Settings}
 */
function chosen() {
  const boxes = [...categories.querySelectorAll("input")];
  return {
    maxErrors: Number(maxErrors.value),
    difficulty: form.difficulty.value,
    categories: boxes.length ? boxes.filter((box) => box.checked).map((box) => box.value) : lastSettings().categories,
    onlyMine: onlyMine.checked,
    name: form.player.value.normalize("NFC").trim().replace(/\s+/g, " "),
  };
}

/** @param {Category[]} offered */
function offer(offered) {
  const picked = chosen().categories;
  const labels = offered.map(({ id, name }) => {
    const box = Object.assign(make("input", ""), { type: "checkbox", value: id, checked: picked.includes(id) });
    return make("label", "", box, name);
  });
  categories.replaceChildren(find(categories, "legend"), ...labels);
}

/** @param {string} text */
function complain(text) {
  problem.textContent = text;
  if (text) problem.scrollIntoView({ block: "nearest" });
}

/**
 * Brings the menu to life. Either function may reject with an error to show.
 * @param {(settings: Settings) => Promise<void>} start
 * @param {() => Promise<Category[]>} listCategories
 * @returns {() => Promise<void>} starts with what the menu shows, and remembers that
 */
export function setUpMenu(start, listCategories) {
  const play = () => {
    const asked = chosen();
    return start(asked).then(() => remember("forca.settings", asked));
  };
  const settings = lastSettings();
  maxErrors.value = String(settings.maxErrors || "");
  form.difficulty.value = settings.difficulty;
  form.player.value = settings.name;
  onlyMine.checked = settings.onlyMine;

  find(document, "#open-menu").addEventListener("click", () => {
    complain("");
    refreshWords();
    dialog.showModal();
  });
  find(dialog, "#close-menu").addEventListener("click", closeMenu);
  find(dialog, "#extras").addEventListener("toggle", () => {
    listCategories().then(offer, (error) => complain(error.message));
  });
  maxErrors.addEventListener("change", () => {
    maxErrors.removeAttribute("aria-invalid");
    maxErrors.classList.remove("shake");
    complain("");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (maxErrors.value) {
      play().catch((error) => complain(error.message));
      return;
    }
    complain(t("gallows.invalidCount"));
    maxErrors.setAttribute("aria-invalid", "true");
    replay(maxErrors, "shake");
    maxErrors.focus();
  });
  return play;
}

export function closeMenu() {
  dialog.close();
}
