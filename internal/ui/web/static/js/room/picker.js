// What the controls that hold a whole list of values share. Each tells the room by itself, and shows what the room has.

import { make } from "../dom.js";
import { say } from "../draw.js";
import { optionsOf } from "./plan.js";
import { sitting } from "./sitting.js";

/** @import { Setting } from "../wire.js" */

/** @type {Set<Picker>} */
const pickers = new Set();

sitting.on("room", () => {
  for (const picker of pickers) {
    if (picker.element.isConnected) picker.refresh();
    else pickers.delete(picker);
  }
});

export class Picker {
  /** Says why the room refused a change. */
  objection = make("p", "notice bad objection");
  #key;
  #show;
  /** @type {unknown[]} the values on their way, so that two quick taps both count */
  #sent = [];

  /**
   * @param {Setting} setting
   * @param {HTMLElement} element
   * @param {() => void} show
   */
  constructor({ key }, element, show) {
    this.#key = key;
    this.#show = show;
    this.element = element;
    this.objection.setAttribute("role", "alert");
    pickers.add(this);
    queueMicrotask(show);
  }

  get value() {
    return this.#sent.at(-1) ?? (sitting.room && optionsOf(sitting.room)[this.#key]);
  }

  refresh() {
    this.#show();
  }

  /** Resolves to whether the room took a value. @param {unknown} value */
  async set(value) {
    this.#sent.push(value);
    const trouble = await sitting.attempt({ type: "configure", options: { [this.#key]: value } });
    this.#sent.shift();
    say(this.objection, trouble);
    this.#show();
    return !trouble;
  }
}
