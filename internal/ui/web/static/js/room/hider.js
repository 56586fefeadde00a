// <answer-hider>: the dialog in which the host takes an answer off every screen. It offers whatever the match's
// elements have marked with data-answer.

import { find, make, verbatim } from "../dom.js";
import { object, onPress, onSubmit } from "../draw.js";
import { t } from "../texts.js";
import { sitting } from "./sitting.js";

/** An answer that is hidden already has neither. */
const letterOrDigit = /[\p{L}\p{N}]/u;

class AnswerHider extends HTMLElement {
  /** @type {HTMLDialogElement} */
  #dialog = find(this, "dialog");
  /** @type {HTMLInputElement} */
  #input = find(this, "input");

  connectedCallback() {
    onPress(document.body, ".hide-answer", () => this.#open());
    onPress(this, ".answers button", ({ value }) => this.#hide(value));
    onSubmit(this, () => this.#hide(this.#input.value, this.#input));
    sitting.watch(({ you }) => {
      const able = you.host && sitting.scene === "match";
      find(document, ".hide-answer").hidden = !able;
      if (!able) this.#dialog.close();
    });
  }

  /** The list stays as it was when opened, so that nothing moves under her finger. */
  #open() {
    const marked = [...document.querySelectorAll("room-match [data-answer]")];
    const words = new Set(marked.map((element) => element.getAttribute("data-answer") ?? ""));
    const buttons = [...words]
      .filter((word) => letterOrDigit.test(word))
      .map((word) => Object.assign(verbatim(make("button", "", word)), { type: "button", value: word }));
    find(this, ".answers").replaceChildren(...buttons);
    find(this, ".answers").hidden = buttons.length === 0;
    find(this, ".none").hidden = buttons.length > 0;
    this.#input.value = "";
    object(this, "", this.#input);
    this.#dialog.showModal();
  }

  /**
   * @param {string} word
   * @param {HTMLElement} [field] where it was typed
   */
  async #hide(word, field) {
    const trouble = await sitting.attempt({ type: "hide", word });
    object(this, trouble, field);
    if (trouble) return;
    this.#dialog.close();
    sitting.announce(t("room.answerHidden"));
  }
}

customElements.define("answer-hider", AnswerHider);
