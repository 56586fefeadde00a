// <local-players>: who plays on this device, in which teams, and against how many bots. It remembers the last table.

import { find, make } from "../dom.js";
import { offerNumbers, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { t } from "../texts.js";
import { gameNamed, limits, mostSeats, offerTeams } from "./games.js";
import { optionsOf, soloOf } from "./plan.js";
import { sitting } from "./sitting.js";

/** @import { Command, Lobby } from "../wire.js" */

export class LocalPlayers extends HTMLElement {
  /** @type {HTMLSelectElement} */
  #count = find(this, ".count");
  /** @type {HTMLSelectElement} */
  #bots = find(this, ".bots");
  /** @type {HTMLSelectElement} */
  #level = find(this, ".level");
  /** @type {HTMLSelectElement} */
  #teams = find(this, ".teams select");
  /** @type {HTMLInputElement[]} */
  #names = [];
  #game = "";
  /** Set while one person plays, and the other seats are bots. */
  #solo = false;
  /** What the numbers are remembered under: each kind of table has its own. */
  #kind = "";

  connectedCallback() {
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
    return this.#names.slice(0, this.#solo ? 1 : Number(this.#count.value));
  }

  /** More people than seats must be in teams: two, unless more are asked for. */
  get #teamCount() {
    return Number(this.#teams.value) || (this.#people.length > mostSeats(this.#game) ? 2 : 0);
  }

  get #botCount() {
    return this.#solo ? Number(this.#count.value) - 1 : Number(this.#bots.value);
  }

  /** @param {Lobby} room */
  show(room) {
    const solo = soloOf(room);
    this.#solo = solo !== undefined && optionsOf(room)[solo.setting.key] === solo.value;
    const alone = location.hash === "#sozinho" && !solo;
    const kind = `table.${this.#solo ? solo?.value : alone ? `alone.${room.game}` : "together"}`;
    if (kind === this.#kind && this.#game === room.game) return;
    // Looking at another game's options leaves the table as it was.
    const kept = kind === this.#kind && !alone ? this.#table : {};
    this.#kind = kind;
    this.#game = room.game;
    const bots = alone ? gameNamed(room.game).seats.least - 1 : 0;
    const usual = { count: this.#solo ? 3 : alone ? 1 : 2, bots, level: "medio", teams: 0 };
    const last = { ...usual, ...recall(kind, {}), ...kept };
    offerNumbers(this.#count, this.#solo ? 2 : 1, this.#solo ? mostSeats(room.game) : limits.players, last.count);
    this.#level.value = last.level;
    this.#arrange(last);
  }

  get #table() {
    const [count, bots, teams] = [this.#count, this.#bots, this.#teams].map(({ value }) => Number(value));
    return { count, bots, teams, level: this.#level.value };
  }

  #addName() {
    const value = recall("names", [recall("name", "")])[this.#names.length] ?? "";
    const input = Object.assign(make("input", ""), {
      value,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: false,
    });
    input.setAttribute("autocorrect", "off");
    this.#names.push(input);
    find(this, ".names").append(make("label", "field", make("span", ""), input));
  }

  #arrange({ bots, teams } = this.#table) {
    while (this.#names.length < Number(this.#count.value)) this.#addName();
    const { length } = this.#people;
    offerTeams(this.#teams, this.#game, length, teams);
    const room = Math.max(0, mostSeats(this.#game) - length);
    offerNumbers(this.#bots, 0, room, bots);
    const teamNames = t("crowd.teamNames").split(",");
    for (const [at, label] of [...find(this, ".names").children].entries()) {
      label.toggleAttribute("hidden", at >= length);
      const asked = length === 1 && at === 0 ? t("screen.player") : t("room.local.name", { n: at + 1 });
      // The room deals teams as it would cards.
      say(find(label, "span"), this.#teamCount ? `${asked} · ${teamNames[at % this.#teamCount]}` : asked);
    }
    find(this, ".teams").hidden = length < 3 && !this.#teamCount;
    find(this, "[data-bots]").hidden = this.#solo || room === 0;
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
    const trouble = await sitting.attempt(...removals, ...due, { type: "teams", count: this.#teamCount });
    if (trouble) return trouble;
    remember(this.#kind, this.#table);
    const written = this.#names.map(({ value }) => value.trim());
    remember("names", [...written, ...recall("names", []).slice(written.length)]);
    return "";
  }
}

customElements.define("local-players", LocalPlayers);
