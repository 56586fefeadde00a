// <forca-board>: one word of Forca, as a player or an audience sees it. It knows no rule and no server.
//
// Attributes: `gentle` (a pool, and no gallows) and `watch` (no keys). Its children take the place of the keys once
// the word is over. It needs forca-board.css, and the texts "forca", "gallows" and "refusal".

import { find, make, replay, verbatim } from "../dom.js";
import { play } from "../sound.js";
import { n, refusal, t } from "../texts.js";
import { Fit } from "./fit.js";
import { alphabet, keyOf, letterPressed } from "./keys.js";
import { Scene } from "./scene.js";

/** @import { ForcaView } from "../wire.js" */
/** @typedef {{kind: "letter" | "word" | "hint", text: string}} Guess the detail of a `guess` event */

const longestOnPhone = 15;

/** What a view calls one's own words, in every language. */
const storedMine = "Minhas palavras";

const markup = () => `
<div class="stage">
  <p class="left"></p>
  <div class="cemetery"><p></p><ul translate="no"></ul></div>
</div>
<div class="desk">
  <div class="clues"><p class="category"></p><p class="hint" tabindex="-1"></p><button type="button" class="ask small" hidden>${t("gallows.askHint")}</button></div>
  <div class="word" role="img" translate="no"></div>
  <p class="note" role="status"></p>
  <div class="keys" role="group" aria-label="${t("gallows.letters")}">
    ${alphabet.map((letter) => `<button type="button" value="${letter}" translate="no">${letter}</button>`).join("")}
    <button type="button" class="dare primary">${t("gallows.dare")}</button>
  </div>
  <form class="risk" hidden>
    <label class="field">${t("gallows.wholeWord")}
      <input name="word" maxlength="60" autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="send">
    </label>
    <p class="help">${t("gallows.riskHelp")}</p>
    <div class="row center"><button class="primary">${t("gallows.confirm")}</button><button type="reset">${t("gallows.cancel")}</button></div>
  </form>
  <div class="after" hidden></div>
</div>
<p class="told visually-hidden" role="status"></p>`;

/** @param {ForcaView} view */
const triesOf = (view) => view.right.length + view.errors + (view.outcome ? 1 : 0);

/** @param {string[]} pattern */
const spell = (pattern) => pattern.map((place) => (place === " " ? t("gallows.space") : place || t("gallows.blank")));

export class Board extends HTMLElement {
  static observedAttributes = ["gentle", "watch"];

  #scene = new Scene();
  #fit = new Fit(this);
  /** @type {ForcaView | undefined} */
  #view;
  #open = false;
  #risking = false;
  /** Set after an accent's dead key, until its letter comes. */
  #accenting = false;

  connectedCallback() {
    document.addEventListener("keydown", this.#press);
    this.#fit.start();
    if (this.#scene.parentNode) return;
    const children = [...this.childNodes];
    const layout = make("div", "layout");
    layout.innerHTML = markup();
    find(layout, ".after").append(...children);
    find(layout, ".stage").prepend(this.#scene);
    this.append(layout);
    this.#listen();
    if (this.#view) this.#draw(this.#view, false);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#press);
    this.#fit.stop();
  }

  attributeChangedCallback() {
    if (this.#view && this.#scene.parentNode) this.#draw(this.#view, false);
  }

  /**
   * Shows a view. What is new since the last one is animated, sounded and told to a screen reader.
   * @param {ForcaView} view
   * @param {boolean} open whether this device may guess now
   */
  show(view, open) {
    const before = this.#view;
    const fresh = before !== undefined && triesOf(view) > triesOf(before);
    this.#view = view;
    this.#open = open && !view.outcome;
    this.#risking &&= this.#open;
    if (!this.#scene.parentNode) return;
    this.#draw(view, fresh);
    if (fresh && view.mood) play(/** @type {import("../sound.js").Sound} */ (view.mood));
    if (before?.hintOffered && view.hint) find(this, ".hint").focus({ preventScroll: true });
    if (fresh || before?.pattern.length !== view.pattern.length) this.#tell(view);
  }

  /** Forgets the word, so that the next view is shown as a new one and not as news. */
  reset() {
    this.#view = undefined;
    this.#open = this.#risking = false;
    this.#fit.reset();
    if (!this.#scene.parentNode) return;
    find(this, ".word").replaceChildren();
    find(this, ".cemetery ul").replaceChildren();
    this.note("");
  }

  /**
   * Shows a remark under the word, until the next guess.
   * @param {string} text
   */
  note(text) {
    find(this, ".note").textContent = text;
  }

  #listen() {
    const form = /** @type {HTMLFormElement} */ (find(this, ".risk"));
    find(this, ".keys").addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement) || !this.#open) return;
      if (target.value) this.#try(target.value);
      else this.#risk(true);
    });
    find(this, ".ask").addEventListener("click", () => {
      // A second tap would ask for what has already been given.
      find(this, ".ask").hidden = true;
      this.#guess({ kind: "hint", text: "" });
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = form.word.value.trim();
      if (!text) return replay(form.word, "shake");
      form.reset();
      this.#guess({ kind: "word", text });
    });
    form.addEventListener("reset", () => this.#risk(false));
    form.addEventListener("keydown", ({ key }) => key === "Escape" && form.reset());
  }

  #press = (/** @type {KeyboardEvent} */ event) => {
    const letter = letterPressed(event, this.#view?.accents);
    const accented = this.#accenting && Boolean(this.#view?.accents);
    if (event.key !== "Shift") this.#accenting = event.key === "Dead";
    if (!letter || !this.#open || this.#risking || this.hasAttribute("watch") || !this.offsetParent) return;
    // Firefox would otherwise start to search the page.
    event.preventDefault();
    // Outside a field, some systems drop the accent, and the bare letter would cost her a piece.
    if (accented && alphabet.includes(letter)) this.note(t("gallows.useAccentKeys"));
    else if (!event.repeat || this.#stateOf(letter)) this.#try(letter);
  };

  /** @param {string} letter */
  #stateOf(letter) {
    if (this.#view?.right.includes(letter)) return "right";
    return this.#view?.wrong.includes(letter) ? "wrong" : "";
  }

  /** @param {string} letter */
  #try(letter) {
    if (!this.#stateOf(letter)) return this.#guess({ kind: "letter", text: letter });
    this.note(refusal({ code: "tried_letter", value: letter }));
    replay(find(this, `.keys [value="${letter}"]`), "shake");
  }

  /** @param {Guess} detail */
  #guess(detail) {
    this.note("");
    this.dispatchEvent(new CustomEvent("guess", { detail }));
  }

  /** @param {boolean} risking */
  #risk(risking) {
    this.#risking = risking;
    this.#showControls();
    /** @type {HTMLInputElement} */ (find(this, ".risk input")).value = "";
    find(this, risking ? ".risk input" : ".dare").focus();
  }

  /**
   * @param {ForcaView} view
   * @param {boolean} fresh
   */
  #draw(view, fresh) {
    this.dataset.outcome = view.outcome ?? "";
    this.#scene.show(view, fresh);
    const category = view.category === storedMine ? t("forca.mine") : view.category;
    find(this, ".category").textContent = category && t("forca.drawn", { category });
    find(this, ".hint").textContent = view.hint ? t("gallows.hint", { hint: view.hint }) : "";
    find(this, ".ask").hidden = !view.hintOffered || !this.#open;
    find(this, ".left").textContent = view.outcome ? "" : n("gallows.left", view.maxErrors - view.errors);
    this.#showAccents(view);
    this.#showWord(view, fresh);
    this.#showCemetery(view);
    this.#showControls();
    if (view.outcome) this.note("");
  }

  /**
   * @param {ForcaView} view
   * @param {boolean} fresh
   */
  #showWord({ pattern, right, outcome, word = "", accents }, fresh) {
    const box = find(this, ".word");
    if (box.querySelectorAll(".place").length !== pattern.length) layOut(box, pattern);
    for (const [at, place] of [...box.querySelectorAll(".place")].entries()) {
      if (place.textContent === pattern[at]) continue;
      place.textContent = pattern[at];
      const missed = outcome && outcome !== "saved" && !right.includes(keyOf(pattern[at], accents));
      place.classList.toggle("missed", Boolean(missed));
      place.classList.toggle("lands", fresh);
    }
    const label = outcome ? t("forca.revealed", { word }) : t("gallows.soFar", { letters: spell(pattern).join(", ") });
    box.setAttribute("aria-label", label);
  }

  /** @param {ForcaView} view */
  #showAccents({ accents = "" }) {
    const shown = this.querySelectorAll(".keys .accent");
    if (shown.length === accents.length) return;
    for (const key of shown) key.remove();
    const keys = [...accents].map((value) => Object.assign(make("button", "accent", value), { type: "button", value }));
    find(this, ".dare").before(...keys.map(verbatim));
    this.toggleAttribute("accents", keys.length > 0);
  }

  /** @param {ForcaView} view */
  #showCemetery({ wrong, wrongWords }) {
    const title = t(this.hasAttribute("gentle") ? "gallows.misses" : "forca.cemetery");
    find(this, ".cemetery p").textContent = title;
    const graves = find(this, ".cemetery ul");
    graves.setAttribute("aria-label", title);
    const due = new Set([...wrong, ...wrongWords]);
    for (const grave of [...graves.children]) if (!due.delete(grave.textContent ?? "")) grave.remove();
    graves.append(...[...due].map((text) => make("li", "", text)));
  }

  #showControls() {
    const over = Boolean(this.#view?.outcome);
    find(this, ".keys").hidden = over || this.#risking || this.hasAttribute("watch");
    find(this, ".risk").hidden = !this.#risking;
    find(this, ".after").hidden = !over;
    for (const key of find(this, ".keys").querySelectorAll("button")) {
      const state = this.#stateOf(key.value);
      key.dataset.state = state;
      // A disabled button would drop the focus, and could not say why it does nothing.
      key.setAttribute("aria-disabled", String(Boolean(state) || !this.#open));
      if (state) key.setAttribute("aria-label", t(`gallows.key.${state}`, { letter: key.value }));
      else key.removeAttribute("aria-label");
    }
    this.dataset.controls = find(this, ".desk > :is(.keys, .risk, .after):not([hidden])")?.className ?? "none";
    this.#fit.apply();
  }

  /** @param {ForcaView} view */
  #tell(view) {
    const phrase = find(this, view.mood ? ".balloon" : ".category").textContent ?? "";
    const word = find(this, ".word").getAttribute("aria-label");
    const stop = /[.!]$|^$/.test(phrase) ? "" : ".";
    find(this, ".told").textContent = `${phrase}${stop} ${word} ${find(this, ".left").textContent}`;
  }
}

/**
 * Makes a place for each character, in runs that a line may break between.
 * @param {HTMLElement} box
 * @param {string[]} pattern
 */
function layOut(box, pattern) {
  const runs = [make("span", "run")];
  for (const [at, character] of pattern.entries()) {
    const given = character !== "" && !/\p{L}/u.test(character);
    const place = make("span", given ? "place given" : "place", given ? character : "");
    place.style.setProperty("--at", String(at));
    runs[runs.length - 1].append(place);
    if (character === " " || character === "-") runs.push(make("span", "run"));
  }
  // A row holds the longest part, and enough of a phrase that it takes only a few.
  const row = Math.max(1, Math.min(pattern.length * 0.6, longestOnPhone), ...runs.map((run) => run.children.length));
  box.style.setProperty("--longest", String(row));
  box.replaceChildren(...runs);
  // A long word that must break does so in the middle, and leaves no letter alone on a line.
  const broken = runs.filter(({ children }) => children.length > longestOnPhone);
  box.classList.toggle("broken", broken.length > 0);
  for (const run of broken) {
    run.after(make("span", "run", ...[...run.children].slice(Math.ceil(run.children.length / 2))));
  }
}

customElements.define("forca-board", Board);
