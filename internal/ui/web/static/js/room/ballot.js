// <word-ballot>: the moves of a form that are one press each.

import { find, make } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { formOf } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Update } from "../wire.js" */

export class Ballot extends HTMLElement {
  connectedCallback() {
    onPress(this, "button", ({ value }) => sitting.wait && sitting.move(sitting.wait, value));
  }

  /**
   * @param {Update} match
   * @param {string} question
   */
  show(match, question) {
    const { wait } = sitting;
    const buttons = (formOf(match, wait)?.choices ?? []).map(({ value, label }) => {
      const button = make("button", value === "yes" ? "go" : "", sitting.word(label, wait?.seat));
      return Object.assign(button, { type: "button", value });
    });
    this.hidden = buttons.length === 0;
    say(find(this, "p"), this.hidden ? "" : question);
    fill(find(this, ".beside"), buttons);
  }
}

customElements.define("word-ballot", Ballot);
