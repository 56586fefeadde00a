// <room-settings>: the host's form. Each change goes to the room at once, so that everyone sees it.

import { find, make } from "../dom.js";
import { fill, object, offerNumbers, onSubmit, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { n, t } from "../texts.js";
import { difficultyName, optionsOf, pickedIn } from "./plan.js";
import { sitting } from "./sitting.js";
import "./local-players.js";

/** @import { Command, Lobby } from "../wire.js" */
/** @import { Door } from "./door.js" */
/** @import { Options } from "./plan.js" */

/** @type {(options: Options) => Command} */
const configure = (options) => ({ type: "configure", options });

class Settings extends HTMLElement {
  /** @type {HTMLInputElement} */
  #seconds = find(this, "#seconds");
  #players = /** @type {import("./local-players.js").LocalPlayers | null} */ (this.querySelector("local-players"));
  /** Set while the seconds hold something that the room has not taken. */
  #editing = false;
  #starting = false;
  /** @type {Set<string>} the games whose last table has been brought back */
  #recalled = new Set();

  connectedCallback() {
    for (const select of this.querySelectorAll("select")) {
      if (select.dataset.most) offerNumbers(select, 1, Number(select.dataset.most));
    }
    this.#seconds.addEventListener("input", () => {
      this.#editing = true;
    });
    this.#seconds.addEventListener("change", () => this.#sendSeconds());
    this.addEventListener("change", ({ target }) => this.#change(/** @type {HTMLInputElement} */ (target)));
    onSubmit(this, async () => {
      if (this.#starting) return;
      this.#starting = true;
      await this.#start();
      this.#starting = false;
    });
    sitting.on("room", (room) => this.#show(room));
  }

  /** @param {HTMLInputElement} control */
  async #change(control) {
    const { name, value, checked, type } = control;
    if (!name || name === "seconds") return;
    let command = configure({ [name]: type === "checkbox" ? checked : Number(value) || value });
    if (name === "game") command = { type: "configure", game: value };
    if (name === "categories") {
      const ticked = new FormData(control.form ?? undefined).getAll(name);
      command = configure({ categories: ticked.map(String) });
    }
    if (name === "game" || name === "kids") this.#editing = false;
    object(this, await sitting.attempt(command));
  }

  /** Resolves to whether the room took them. An empty field keeps what the room has. */
  async #sendSeconds() {
    const typed = this.#seconds.value.trim();
    // What is no number is sent as one out of range, so that the refusal says what is allowed.
    const seconds = /^\d{1,6}$/.test(typed) ? Number(typed) : -1;
    const trouble = await sitting.attempt(configure(typed ? { seconds } : {}));
    if (this.#seconds.value.trim() === typed) this.#editing = Boolean(trouble);
    if (!typed && sitting.room) this.#show(sitting.room);
    object(this, trouble, this.#seconds);
    return !trouble;
  }

  async #start() {
    const door = /** @type {Door | null} */ (document.querySelector("room-door"));
    if (this.#editing && !(await this.#sendSeconds())) return;
    if (door?.pending && !(await door.enter())) return;
    const trouble = (await this.#players?.seat()) || (await sitting.attempt({ type: "start" }));
    object(this, trouble);
    const { room } = sitting;
    if (!trouble && room && !room.public) remember(`options.${room.game}`, room.options);
  }

  /** @param {Lobby} room */
  #show(room) {
    this.hidden = !room.you.host;
    if (this.hidden) return;
    if (!room.public) this.#recall(room);
    const options = optionsOf(room);
    for (const part of this.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(room.game));
    }
    this.#offerCategories(room);
    /** @type {Record<string, unknown>} */
    const values = { ...options, game: room.game };
    for (const element of this.querySelectorAll("[name]")) {
      const control = /** @type {HTMLInputElement} */ (element);
      const value = values[control.name];
      if (control.name === "categories") control.checked = Boolean(options.categories?.includes(control.value));
      else if (control.type === "checkbox") control.checked = Boolean(value);
      else if (control.type === "radio") control.checked = control.value === value;
      else if (control !== this.#seconds || !this.#editing) control.value = String(value ?? "");
      if (control.name === "difficulty")
        say(find(control.parentElement ?? this, "span"), difficultyName(room.game, control.value));
    }
    const picked = pickedIn(room);
    say(find(this, ".picked"), picked.length === 1 ? picked[0].name : summary(picked.length, options));
    say(find(this, "#about-mode"), options.mode ? t(`categorias.about.${options.mode}`) : "");
    say(find(this, "[for=seconds]"), t(`room.seconds.per.${room.game}`));
    this.#players?.show(room);
  }

  /** @param {Lobby} room */
  #offerCategories(room) {
    const offered = room.categories.filter(({ forcaOnly }) => !forcaOnly || room.game === "forca");
    const choices = offered.map(({ id, name }) => {
      const tick = Object.assign(make("input", ""), { type: "checkbox", name: "categories", value: id });
      return make("label", "", tick, name);
    });
    fill(find(this, ".offered"), choices);
  }

  /**
   * Brings back the last table's options, the first time that a game is picked in a fresh room.
   * @param {Lobby} room
   */
  #recall(room) {
    if (this.#recalled.has(room.game)) return;
    const reloaded = this.#recalled.size === 0 && room.members.length > 0;
    this.#recalled.add(room.game);
    if (reloaded) return;
    const last = recall(`options.${room.game}`, /** @type {Options} */ ({}));
    last.categories &&= pickedIn({ ...room, options: last }).map(({ id }) => id);
    if (room.game === "categorias" && location.hash === "#sozinho") last.mode = "treino";
    if (location.hash === "#juntos" && last.mode === "treino") last.mode = "classico";
    sitting.attempt(configure(last));
  }
}

/**
 * @param {number} count
 * @param {Options} options
 */
function summary(count, { kids }) {
  if (count) return n("room.picked", count);
  return t(kids ? "room.kidsCategories" : "screen.usual");
}

customElements.define("room-settings", Settings);
