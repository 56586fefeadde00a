// <adedonha-sheet>: the columns to fill in. A field is never rebuilt or disabled, which would close a phone's keyboard.

import { find, make, replay } from "../dom.js";
import { onPress, say } from "../draw.js";
import { crew } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { t } from "../texts.js";
import { Draft } from "./draft.js";
import { button, titleOf } from "./parts.js";

/** @import { AdedonhaView } from "../wire.js" */
/** @import { Moment } from "./parts.js" */

const longestAnswer = 60;

export class Sheet extends HTMLElement {
  /** Ends the sheet. The table keeps it beside the clock, where a keyboard cannot cover it. */
  finish = button("finish");
  #trouble = make("p", "notice bad trouble");
  #giveUp = button("small", t("adedonha.board.handInAsIs"));
  /** @type {HTMLInputElement[]} */
  #inputs = [];
  #key = "";
  /** @type {Draft | undefined} */
  #draft;
  /** @type {AdedonhaView | undefined} */
  #view;
  /** Whether she races the others, or only hands her sheet in. */
  #racing = false;
  #inHand = false;

  constructor() {
    super();
    this.#trouble.setAttribute("role", "alert");
    this.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      this.#draft?.write(name, value.trim());
      say(this.#trouble, "");
      this.#mark();
    });
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      if (!event.repeat) this.#goOn(event.target);
    });
    this.addEventListener("focusout", () => this.#draft?.leave());
    document.addEventListener("visibilitychange", () => this.#draft?.send());
    sitting.on("status", (status) => status === "reconnecting" && this.#draft?.mistrust());
    onPress(this.finish, "button", () => (this.#racing ? this.#stop() : this.#handIn("sheet")));
    onPress(this.#giveUp, "button", () => this.#handIn("sheet"));
    // A button that took the focus would close the keyboard.
    for (const one of [this.finish, this.#giveUp]) one.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {Moment} moment */
  show({ view, own, wait, round }) {
    if (!wait) return;
    const key = `${round} ${wait.seat}`;
    const fresh = key !== this.#key;
    this.#view = view;
    this.#racing = Boolean(sitting.room?.public) && !view.inTurns?.includes(wait.seat) && view.caller < 0;
    if (fresh || !this.#draft) {
      this.#key = key;
      this.#draft = new Draft(key, wait.seat);
      this.#build(view);
      this.putDown();
    }
    const news = this.#draft.news(own.draft ?? {}, this.#inputs.find((input) => input.matches(":focus"))?.name);
    for (const input of this.#inputs) {
      const text = news[input.name] ?? (fresh ? this.#draft.typed[input.name] : undefined);
      if (text !== undefined) input.value = text;
    }
    this.#draft.send();
    this.#mark();
    if (!this.#inHand && !document.querySelector("dialog[open]")) this.#goTo(this.#firstFor(wait.seat));
    this.#inHand = true;
  }

  /** Has the next `show` give it the focus again. */
  putDown() {
    this.#inHand = false;
  }

  /** Wipes the sheet from the page. */
  close() {
    this.#draft?.discard();
    this.#draft = undefined;
    this.#key = "";
    this.#inputs = [];
    this.replaceChildren();
  }

  get #blank() {
    return this.#inputs.find(({ value }) => !value.trim());
  }

  /** Teammates at different devices begin on different lines. @param {number} seat */
  #firstFor(seat) {
    const at = Math.max(
      0,
      crew(seat).findIndex((member) => sitting.own.includes(member)),
    );
    const line = this.#inputs[at % this.#inputs.length];
    return line.value.trim() ? (this.#blank ?? this.#inputs[0]) : line;
  }

  /** @param {AdedonhaView} view */
  #build({ columns, letter }) {
    this.#inputs = columns.map((_, at) => {
      const input = make("input", "");
      Object.assign(input, { name: String(at), id: `column-${at}`, placeholder: `${letter}…`, translate: false });
      Object.assign(input, { autocomplete: "off", spellcheck: false, enterKeyHint: "next", maxLength: longestAnswer });
      input.setAttribute("autocorrect", "off");
      input.setAttribute("autocapitalize", "sentences");
      input.setAttribute("writingsuggestions", "false");
      input.setAttribute("aria-describedby", `hint-${at}`);
      return input;
    });
    const lines = this.#inputs.map((input, at) => {
      const label = Object.assign(make("label", "", titleOf(columns[at])), { htmlFor: input.id });
      return make("li", "", label, Object.assign(make("small", "hint"), { id: `hint-${at}` }), input);
    });
    say(this.#trouble, "");
    this.replaceChildren(this.#trouble, make("ol", "paper", ...lines), this.#giveUp);
  }

  #mark() {
    const { letter = "", canStop = false } = this.#view ?? {};
    for (const input of this.#inputs) {
      const line = /** @type {HTMLElement} */ (input.parentElement);
      const astray = strays(input.value, letter);
      line.className = astray ? "astray" : input.value.trim() ? "filled" : "";
      say(find(line, ".hint"), astray ? t("adedonha.board.beginWith", { letter }) : "");
    }
    const filled = this.#inputs.filter(({ value }) => value.trim()).length;
    say(this.finish, t(this.#racing ? "adedonha.board.stop" : "adedonha.board.handIn"));
    this.finish.className = `finish ${this.#racing ? "stop" : "go"}`;
    this.finish.classList.toggle("armed", this.#racing && canStop && !this.#blank);
    this.finish.style.setProperty("--filled", String(filled / this.#inputs.length));
    this.#giveUp.hidden = !this.#racing;
  }

  /** Enter never ends a sheet by itself: after the last blank it goes to the button. @param {HTMLInputElement} from */
  #goOn(from) {
    const next = this.#inputs[this.#inputs.indexOf(from) + 1] ?? this.#blank;
    if (next && next !== from) this.#goTo(next);
    else this.finish.focus();
  }

  /** @param {HTMLInputElement} input */
  #goTo(input) {
    input.focus({ preventScroll: true });
    input.parentElement?.scrollIntoView({ block: "nearest" });
  }

  #stop() {
    const blank = this.#blank;
    if (!blank) return this.#handIn("stop");
    this.#object(t("refusal.stop_blank"));
    return this.#goTo(blank);
  }

  /** @param {string} kind */
  async #handIn(kind) {
    const command = this.#draft?.command(kind, this.#draft.typed);
    if (command) this.#object(await sitting.attempt(command));
  }

  /** @param {string} sentence */
  #object(sentence) {
    say(this.#trouble, sentence);
    if (sentence) replay(this.#trouble, "shake");
  }
}

/**
 * Reports whether an answer plainly has the wrong letter. It is only a hint: a short first word may be an article.
 * @param {string} text
 * @param {string} letter
 */
function strays(text, letter) {
  const [first, second] =
    text
      .normalize("NFD")
      .toUpperCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  if (!first || first.startsWith(letter)) return false;
  return !/^([AO]S?|U|UMA?)$/.test(first) || Boolean(second && !second.startsWith(letter));
}

customElements.define("adedonha-sheet", Sheet);
