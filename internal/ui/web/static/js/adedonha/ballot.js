// <adedonha-ballot>: a thumb up or down for each doubtful answer, without its author. The last mark sends it.

import { make, verbatim } from "../dom.js";
import { onPress, say } from "../draw.js";
import { sitting } from "../room/sitting.js";
import { t } from "../texts.js";
import { button, settle, settled } from "./parts.js";

/** @import { Wait } from "../wire.js" */
/** @import { Moment } from "./parts.js" */

/** Long enough to see the last mark, and to mend a slip of the thumb. */
const secondThoughtMs = 700;

const thumb = `<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M3 11h4v9H3zm4 0 4-8c2 0 3 1.5 2.5 3.500L13 9h5.500a2 2 0 0 1 2 2.400l-1.3 7A2 2 0 0 1 17.2 20H7"/></svg>`;

export class Ballot extends HTMLElement {
  #rest = button("go wide rest");
  #key = "";
  /** @type {Wait | undefined} */
  #wait;
  /** @type {number[]} */
  #numbers = [];
  /** @type {Record<string, string>} by the answer's number */
  #marks = {};
  #timer = 0;

  constructor() {
    super();
    onPress(this, ".thumb", ({ name, value }) => this.#mark({ [name]: value }));
    onPress(this.#rest, settled, () => {
      this.#mark(Object.fromEntries(this.#open.map((number) => [number, "yes"])));
      return this.#send("vote");
    });
    sitting.on("status", (status) => status === "open" && this.isConnected && this.#mark({}));
  }

  get #open() {
    return this.#numbers.filter((number) => !this.#marks[number]);
  }

  /** @param {Moment} moment */
  show({ view, own, wait, round }) {
    const key = `${round} ${view.column} ${wait?.seat}`;
    const { ballot = [], draft } = own;
    const answers = ballot.map((number) => view.answers?.[number - 1]);
    this.#wait = wait;
    if (key !== this.#key) {
      clearTimeout(this.#timer);
      this.#key = key;
      this.#numbers = ballot;
      this.#marks = {};
      settle(this.#rest);
      this.replaceChildren(make("ol", "cards", ...ballot.map(line)), this.#rest);
    }
    this.#marks = { ...draft, ...this.#marks };
    for (const [at, row] of [...this.querySelectorAll("li")].entries()) {
      const { word = "", meant } = answers[at] ?? {};
      const [said, note] = row.querySelectorAll(".word, .note");
      say(said, word);
      said.setAttribute("data-answer", word);
      say(note, meant ? t("adedonha.board.meant", { word: meant }) : "");
      for (const one of row.querySelectorAll("button")) one.setAttribute("aria-label", `${word}: ${one.title}`);
    }
    this.#paint();
  }

  #paint() {
    for (const one of this.querySelectorAll("button"))
      if (one.name) one.setAttribute("aria-pressed", String(this.#marks[one.name] === one.value));
    for (const [at, row] of [...this.querySelectorAll("li")].entries())
      row.classList.toggle("unmarked", !this.#marks[this.#numbers[at]]);
    const { length } = this.#open;
    const label = length === this.#numbers.length ? "adedonha.board.allStand" : "adedonha.board.restStands";
    say(this.#rest, t(length ? label : "adedonha.board.handIn"));
    this.#rest.hidden = this.#numbers.length < 2 && length > 0;
  }

  /** @param {Record<string, string>} marks */
  #mark(marks) {
    Object.assign(this.#marks, marks);
    this.#paint();
    this.#send("draft");
    if (!this.#open.length) this.#timer = setTimeout(() => this.#send("vote"), secondThoughtMs);
  }

  /** A vote that the others have decided meanwhile is refused, which is nothing to tell her. @param {string} kind */
  #send(kind) {
    clearTimeout(this.#timer);
    if (!this.#wait || !this.isConnected) return undefined;
    const { seat, prompt } = this.#wait;
    return sitting.attempt({ type: "move", move: { seat, prompt, kind, fields: this.#marks } });
  }
}

/** @param {number} number */
function line(number) {
  const thumbs = [
    ["no", t("adedonha.board.no")],
    ["yes", t("adedonha.board.yes")],
  ].map(([value, title]) => Object.assign(button("thumb"), { name: String(number), value, title, innerHTML: thumb }));
  return make("li", "", make("div", "entry", verbatim(make("b", "word")), make("small", "note")), ...thumbs);
}

customElements.define("adedonha-ballot", Ballot);
