// The control for a setting of the kind "titles": a row of chips, each a category or a title that the host makes up.

import { make } from "../dom.js";
import { fill, onPress } from "../draw.js";
import { t } from "../texts.js";
import { Picker } from "./picker.js";
import { titleOf } from "./plan.js";
import { sitting } from "./sitting.js";

/** @import { Setting } from "../wire.js" */

/** @param {string} className @param {string} text */
const button = (className, text) => Object.assign(make("button", className, text), { type: "button" });

/** @type {(setting: Setting, label: string, help: string) => HTMLElement} */
export function titlePicker(setting, label, help) {
  const chips = make("ul", "chips");
  const menu = make("select", "");
  const free = Object.assign(make("input", ""), { placeholder: t("room.titles.free"), autocomplete: "off" });
  const add = button("icon", "+");
  const bring = button("small", t("room.list.bring"));
  const brought = make("p", "notice good brought");
  const usual = button("small", t("room.titles.usual"));
  const element = make("fieldset", "title-picker", make("legend", "", label));

  /** @returns {string[]} */
  const titles = () => {
    const chosen = /** @type {string[] | undefined} */ (picker.value);
    return chosen?.length ? chosen : /** @type {string[]} */ (setting.default);
  };
  const picker = new Picker(setting, element, () => {
    const categories = sitting.room?.categories ?? [];
    const named = titles().map((title) => {
      const category = categories.find(({ id }) => id === title);
      return chip(title, category ? titleOf(category) : title, category ? "leaf" : "sun");
    });
    fill(chips, named);
    const unused = categories.filter(({ id, forcaOnly }) => !forcaOnly && !titles().includes(id));
    fill(menu, [new Option(t("room.titles.category"), ""), ...unused.map((one) => new Option(titleOf(one), one.id))]);
    menu.value = "";
    usual.hidden = String(titles()) === String(setting.default);
  });
  const addFree = async () => {
    const title = free.value.trim();
    free.value = "";
    if (title && !(await picker.set([...titles(), title]))) free.value ||= title;
  };

  menu.setAttribute("aria-label", t("room.titles.category"));
  menu.addEventListener("change", () => menu.value && picker.set([...titles(), menu.value]));
  free.setAttribute("aria-label", free.placeholder);
  // A title that is left in the field is meant, even if the next press starts the match.
  free.addEventListener("change", addFree);
  free.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    addFree();
  });
  add.setAttribute("aria-label", t("room.titles.add"));
  brought.setAttribute("role", "status");
  bring.dataset.open = "bring";
  onPress(add, "button", addFree);
  onPress(usual, "button", () => picker.set(setting.default));
  onPress(chips, "button", ({ value }) => picker.set(titles().filter((title) => title !== value)));
  element.append(chips, picker.objection, menu, make("div", "beside", free, add), make("p", "help", help));
  element.append(make("p", "row", bring, usual), brought);
  return element;
}

/**
 * @param {string} value
 * @param {string} name
 * @param {string} tint
 */
function chip(value, name, tint) {
  const remove = Object.assign(button("quiet", "×"), { value });
  remove.setAttribute("aria-label", t("room.titles.remove", { title: name }));
  return make("li", `chip ${tint}`, name, remove);
}
