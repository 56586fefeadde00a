// <local-players>: who plays on this device, and against how many bots. It remembers the last table.

import { find, make } from "../dom.js";
import { offerNumbers, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { t } from "../texts.js";
import { optionsOf } from "./plan.js";
import { sitting } from "./sitting.js";

/** @import { Command, Lobby } from "../wire.js" */

const maxSeats = 8;

export class LocalPlayers extends HTMLElement {
  /** @type {HTMLSelectElement} */
  #count = find(this, ".count");
  /** @type {HTMLSelectElement} */
  #bots = find(this, ".bots");
  /** @type {HTMLSelectElement} */
  #level = find(this, ".level");
  #names = Array.from({ length: maxSeats }, () => make("input", ""));
  #treino = false;
  /** What the numbers are remembered under: each kind of table has its own. */
  #kind = "";

  connectedCallback() {
    const last = recall("names", [recall("name", "")]);
    for (const [at, input] of this.#names.entries()) {
      Object.assign(input, { value: last[at] ?? "", autocomplete: "off", autocapitalize: "words", spellcheck: false });
      input.setAttribute("autocorrect", "off");
      find(this, ".names").append(make("label", "field", make("span", ""), input));
    }
    this.addEventListener("change", () => this.#arrange());
    this.addEventListener("keydown", (event) => {
      const next = this.#people.find(({ value }) => !value.trim());
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !next || next === event.target)
        return;
      event.preventDefault();
      next.focus();
    });
  }

  get #people() {
    return this.#names.slice(0, this.#treino ? 1 : Number(this.#count.value));
  }

  get #botCount() {
    return this.#treino ? Number(this.#count.value) - 1 : Number(this.#bots.value);
  }

  /** @param {Lobby} room */
  show(room) {
    this.#treino = optionsOf(room).mode === "treino";
    const alone = location.hash === "#sozinho" && room.game !== "categorias";
    const kind = `table.${this.#treino ? "treino" : alone ? "alone" : "together"}`;
    if (kind === this.#kind) return;
    this.#kind = kind;
    const last = recall(kind, { count: this.#treino ? 3 : alone ? 1 : 2, bots: 0, level: "medio" });
    offerNumbers(this.#count, this.#treino ? 2 : 1, maxSeats, last.count);
    offerNumbers(this.#bots, 0, maxSeats - 1, last.bots);
    this.#level.value = last.level;
    this.#arrange();
  }

  #arrange() {
    const { length } = this.#people;
    offerNumbers(this.#bots, 0, maxSeats - length);
    for (const [at, label] of [...find(this, ".names").children].entries()) {
      label.toggleAttribute("hidden", at >= length);
      say(find(label, "span"), length === 1 && at === 0 ? t("screen.player") : t("room.local.name", { n: at + 1 }));
    }
    find(this, "[data-bots]").hidden = this.#treino;
    find(this, "[data-level]").hidden = this.#botCount === 0;
  }

  /** Makes the room's members those of the form, and resolves to what is wrong, or "". Who stays keeps her score. */
  async seat() {
    const level = this.#level.value;
    const names = this.#people.map(({ value }) => value.trim());
    this.#people[names.indexOf("")]?.focus();
    /** @type {Command[]} */
    const due = [
      ...names.map((name) => ({ type: "join", name })),
      ...Array(this.#botCount).fill({ type: "add_bot", level }),
    ];
    /** @type {Command[]} */
    const removals = [];
    for (const { id, name, bot } of sitting.room?.members ?? []) {
      if (due.length && (bot ? due[0].level === bot : due[0].name === name)) due.shift();
      else removals.push({ type: "remove", member: id });
    }
    const trouble = await sitting.attempt(...removals, ...due);
    if (trouble) return trouble;
    remember(this.#kind, { count: Number(this.#count.value), bots: Number(this.#bots.value), level });
    const written = this.#names.map(({ value }) => value.trim());
    remember("names", written);
    return "";
  }
}

customElements.define("local-players", LocalPlayers);
