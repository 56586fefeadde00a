// The control for a setting of the kind "letters": the alphabet, to tick. With none ticked, the game chooses.

import { make, verbatim } from "../dom.js";
import { option, say } from "../draw.js";
import { t } from "../texts.js";
import { Picker } from "./picker.js";

/** @import { Setting } from "../wire.js" */

/** @type {(setting: Setting, label: string) => HTMLElement} */
export function letterPicker(setting, label) {
  const ticks = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => option("checkbox", "", letter, letter));
  const alphabet = verbatim(make("fieldset", "segmented", ...ticks));
  const boxes = [...alphabet.querySelectorAll("input")];
  const picked = make("span", "muted picked-letters");
  const element = make("details", "letter-picker", make("summary", "", label, " ", picked));
  const picker = new Picker(setting, element, () => {
    const letters = String(picker.value ?? "").toUpperCase();
    for (const box of boxes) box.checked = letters.includes(box.value);
    say(picked, ticked().join(" ") || t("room.letters.usual"));
  });
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  alphabet.setAttribute("aria-label", label);
  alphabet.addEventListener("change", () => picker.set(ticked().join("")));
  element.append(make("p", "help", t("room.letters.help")), alphabet, picker.objection);
  return element;
}
