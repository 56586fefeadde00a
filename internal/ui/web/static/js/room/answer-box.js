// <answer-box>: the one field of a match. It is never disabled or rebuilt between turns, which would close a
// phone's keyboard, and a player may type ahead of her turn.

import { find } from "../dom.js";
import { object, onSubmit } from "../draw.js";
import { t } from "../texts.js";
import { formOf, isTyped } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Update, Wait } from "../wire.js" */
/** @import { Prompt } from "./tables.js" */

export class AnswerBox extends HTMLElement {
  /** @type {HTMLInputElement} */
  #input = find(this, "input");
  /** @type {Wait | undefined} */
  #wait;
  /** The kind of move that answers it. */
  #kind = "";
  /** What was sent for that wait, until the room answers. */
  #sent = "";
  /** A word sent while still being composed, which the keyboard may write again. */
  #echo = "";
  #composing = false;
  /** Set just after this device's time ran out. */
  #deaf = false;

  connectedCallback() {
    onSubmit(this, () => this.#send());
    this.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    this.addEventListener("compositionend", () => {
      this.#composing = false;
    });
    this.addEventListener("input", () => {
      if (this.#deaf || (this.#echo && this.#input.value.trim() === this.#echo)) this.#input.value = "";
      this.#echo = "";
      object(this, "", this.#input);
    });
    // The answer may not have arrived. If it did, the turn will have moved on, and that clears the field.
    sitting.on("status", (status) => status === "reconnecting" && this.#takeBack());
  }

  /**
   * @param {Update} match
   * @param {Prompt["field"]} field
   */
  show(match, field) {
    const opening = this.hidden;
    this.hidden = !field || Boolean(match.paused);
    if (match.paused) return;
    const before = this.#wait;
    const asked = sitting.wait;
    const form = formOf(match, asked);
    const wait = field && isTyped(form) ? asked : undefined;
    this.#kind = form?.move ?? "";
    const moved = wait?.prompt !== before?.prompt || wait?.seat !== before?.seat;
    // Another player's guess may arrive while this one is being typed, but never moves this device's wait.
    if (this.#deaf || (moved && before && !this.#sent)) this.#input.value = "";
    this.#deaf = Boolean(match.holding) && (this.#deaf || Boolean(before) || !sitting.room?.public);
    if (this.#deaf) this.#input.value = "";
    this.#wait = wait;
    if (moved) {
      this.#sent = "";
      object(this, "", this.#input);
    }
    this.classList.toggle("early", !wait);
    if (!field) return;
    this.#input.setAttribute("aria-label", field.label);
    this.#input.placeholder = wait ? field.label : t("room.typeAhead");
    this.#input.inputMode = field.numeric ? "numeric" : "text";
    if ((opening || (moved && wait)) && !document.querySelector("dialog[open]")) this.#input.focus();
  }

  /** Forgets what was typed in another match. */
  reset() {
    this.#wait = undefined;
    this.#sent = this.#input.value = "";
    this.#deaf = false;
  }

  /**
   * Says why an answer did nothing, and gives it back.
   * @param {string} sentence
   */
  refuse(sentence) {
    if (this.#takeBack()) this.#input.select();
    object(this, sentence, this.#input);
  }

  #takeBack() {
    const sent = this.#sent;
    this.#input.value ||= sent;
    this.#sent = "";
    return sent !== "";
  }

  #send() {
    const text = this.#input.value.trim();
    if (!text || this.#sent) return;
    if (!this.#wait) return object(this, t("room.notYet"));
    if (!sitting.move(this.#wait, this.#kind, text)) return object(this, t("refusal.reconnecting"));
    this.#sent = text;
    this.#echo = this.#composing ? text : "";
    this.#composing = false;
    this.#input.value = "";
  }
}

customElements.define("answer-box", AnswerBox);
