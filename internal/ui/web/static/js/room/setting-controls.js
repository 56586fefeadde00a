// The control for each kind of setting that a game may declare. Categories are not here: every game shares one picker.

import { make } from "../dom.js";
import { offerNumbers, option } from "../draw.js";
import { t, word } from "../texts.js";
import { letterPicker } from "./letter-picker.js";
import { sitting } from "./sitting.js";
import { titlePicker } from "./title-picker.js";

/** @import { Setting } from "../wire.js" */

/** A longer range is typed. */
const mostOffered = 20;

/**
 * Returns a remark, which a screen reader gives with its control.
 * @param {Element} control
 * @param {string} key
 * @param {string} text
 */
function remark(control, key, text) {
  control.setAttribute("aria-describedby", `about-${key}`);
  return Object.assign(make("p", "help", text), { id: `about-${key}` });
}

/** @type {(setting: Setting, label: string, help: string) => HTMLElement} */
function choice({ key, choices = [] }, label, help) {
  const options = choices.map(({ value, label }) => option("radio", key, value, word(label)));
  const group = make("fieldset", "segmented", make("legend", "", label), ...options);
  return help || choices.some(({ about }) => about) ? make("div", "field", group, remark(group, key, help)) : group;
}

/** @type {(setting: Setting, label: string, help: string) => HTMLElement} */
function number({ key, kind, least = 0, most = 0 }, label, help) {
  const control = kind === "number" && most - least < mostOffered ? make("select", "") : make("input", "");
  Object.assign(control, { id: key, name: key });
  const title = make("div", "", Object.assign(make("label", "", label), { htmlFor: key }));
  let about = help;
  if (control instanceof HTMLSelectElement) offerNumbers(control, least, most);
  else {
    Object.assign(control, { inputMode: "numeric", autocomplete: "off" });
    about ||= t(kind === "seconds" && !sitting.room?.public ? "room.rangeOrNoClock" : "room.range", { least, most });
  }
  if (about) title.append(remark(control, key, about));
  return make("div", "setting", title, control);
}

/** @type {(setting: Setting, label: string, help: string) => HTMLElement} */
function toggle({ key }, label, help) {
  const row = option("checkbox", key, "on", label);
  row.className = "switch";
  return help ? make("div", "", row, remark(row.children[0], key, help)) : row;
}

/** By kind, in the order of a form. */
const makers = { choice, number, seconds: number, titles: titlePicker, letters: letterPicker, switch: toggle };

/** @param {Setting[]} settings */
export function controlsFor(settings) {
  return Object.entries(makers).flatMap(([kind, maker]) =>
    settings
      .filter((setting) => setting.kind === kind)
      .map((setting) => maker(setting, t(setting.long ?? setting.label), setting.help ? t(setting.help) : "")),
  );
}
