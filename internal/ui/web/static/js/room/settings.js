// <room-settings>: the host's form, made from what the game declares. Each change goes to the room at once, so that
// everyone sees it.

import { find } from "../dom.js";
import { fill, object, onSubmit, option, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { n, refusal, t } from "../texts.js";
import { gameNamed } from "./games.js";
import { chosen, listsOf, optionsOf, pickedIn, soloOf, titleOf } from "./plan.js";
import { controlsFor } from "./setting-controls.js";
import { sitting } from "./sitting.js";
import "./local-players.js";

/** @import { Command, Lobby, Setting } from "../wire.js" */
/** @import { Door } from "./door.js" */
/** @import { Options } from "./plan.js" */

/** @type {(options: Options) => Command} */
const configure = (options) => ({ type: "configure", options });

export class Settings extends HTMLElement {
  #players = /** @type {import("./local-players.js").LocalPlayers | null} */ (this.querySelector("local-players"));
  #game = "";
  /** @type {Setting[]} */
  #settings = [];
  /** @type {Set<HTMLInputElement>} the typed numbers that the room has not taken */
  #editing = new Set();
  #starting = false;
  /** @type {Set<string>} the games whose last table has been brought back */
  #recalled = new Set();

  connectedCallback() {
    this.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.inputMode === "numeric") this.#editing.add(target);
    });
    this.addEventListener("change", ({ target }) => this.#change(/** @type {HTMLInputElement} */ (target)));
    onSubmit(this, async () => {
      const trouble = await this.launch({ type: "start" });
      if (!this.#editing.size) object(this, trouble);
    });
    sitting.watchRoom((room) => this.#show(room));
  }

  /** @param {HTMLInputElement} control */
  async #change(control) {
    const { name, value, checked } = control;
    if (name === "game") return object(this, await sitting.attempt({ type: "configure", game: value }));
    const setting = this.#settings.find(({ key }) => key === name);
    if (!setting) return;
    if (control.inputMode === "numeric") return void (await this.#sendTyped(control));
    /** @type {Options} */
    const byKind = {
      switch: checked,
      number: Number(value),
      choice: value,
      categories: new FormData(control.form ?? undefined).getAll(name),
    };
    if (setting.sets) this.#editing.clear();
    object(this, await sitting.attempt(configure({ [name]: byKind[setting.kind] })));
  }

  /**
   * Resolves to whether the room took a number. An empty field keeps what the room has.
   * @param {HTMLInputElement} input
   */
  async #sendTyped(input) {
    const typed = input.value.trim();
    // What is no number is sent as one out of range, so that the refusal says what is allowed.
    const number = /^\d{1,6}$/.test(typed) ? Number(typed) : -1;
    const trouble = await sitting.attempt(configure(typed ? { [input.name]: number } : {}));
    if (input.value.trim() === typed && !trouble) this.#editing.delete(input);
    if (!typed && sitting.room) this.#show(sitting.room);
    object(this, trouble, input);
    return !trouble;
  }

  /**
   * Sends what has been typed, and then the command that starts play. Resolves to why the room refused, or "".
   * A field that it did not take says so itself.
   * @param {Command} command
   */
  async launch(command) {
    if (this.#starting) return "";
    this.#starting = true;
    const trouble = await this.#start(command);
    this.#starting = false;
    return trouble;
  }

  /** @param {Command} command */
  async #start(command) {
    const door = /** @type {Door | null} */ (document.querySelector("room-door"));
    for (const input of [...this.#editing]) if (!(await this.#sendTyped(input))) return "";
    if (door?.pending && !(await door.enter())) return "";
    const trouble = (await this.#players?.seat()) || (await sitting.attempt(command));
    const { room } = sitting;
    if (!trouble && room && !room.public) remember(`options.${room.game}`, room.options);
    return trouble;
  }

  /** @param {Lobby} room */
  #show(room) {
    this.hidden = !room.you.host;
    if (this.hidden) return;
    if (room.game !== this.#game) this.#build(room);
    if (!room.public) this.#recall(room);
    this.#offerCategories(room);
    /** @type {Options} */
    const values = { ...optionsOf(room), game: room.game };
    for (const element of this.querySelectorAll("[name]")) {
      const control = /** @type {HTMLInputElement} */ (element);
      const value = values[control.name];
      if (control.type === "radio") control.checked = control.value === value;
      else if (control.type === "checkbox")
        control.checked = Array.isArray(value) ? value.includes(control.value) : Boolean(value);
      else if (!this.#editing.has(control)) control.value = String(value ?? "");
    }
    for (const setting of this.#settings) {
      const about = chosen(setting, values)?.about;
      if (about) say(find(this, `#about-${setting.key}`), t(about));
    }
    this.#players?.show(room);
    // A local table's players are seated only as it starts.
    if (room.public) this.#warn(room.obstacle ? refusal(room.obstacle) : "");
  }

  /** @param {string} obstacle */
  #warn(obstacle) {
    const notice = find(this, ".obstacle");
    // A start that it refused is no trouble once it has gone.
    if (obstacle !== notice.textContent && find(this, ".trouble").textContent === notice.textContent) object(this, "");
    say(notice, obstacle);
  }

  /** @param {Lobby} room */
  #build(room) {
    this.#game = room.game;
    this.#settings = gameNamed(room.game).settings;
    this.#editing.clear();
    // Who plays follows from a choice such as Treino, so that one is asked first.
    const solo = soloOf(room)?.setting;
    const rest = this.#settings.filter((setting) => setting !== solo);
    for (const [place, settings] of Object.entries({
      ".leading": solo ? [solo] : [],
      ".usual": rest.filter(({ house }) => !house),
      ".house > div": rest.filter(({ house }) => house),
    })) {
      const box = find(this, place);
      box.replaceChildren(...controlsFor(settings));
      box.hidden = !box.firstChild;
    }
    find(this, ".house").hidden = find(this, ".house > div").hidden;
    find(this, ".picker").hidden = !listsOf(room);
    find(this, ".extras").hidden = Boolean(find(this, ".house").hidden) && !listsOf(room);
  }

  /** @param {Lobby} room */
  #offerCategories(room) {
    const lists = listsOf(room);
    const ticks = room.categories.flatMap((category) =>
      lists && (lists.anyList || !category.forcaOnly)
        ? option("checkbox", lists.key, category.id, titleOf(category))
        : [],
    );
    fill(find(this, ".offered"), ticks);
    const picked = pickedIn(room).map(titleOf);
    const preset = this.#settings.find(({ key, usual }) => usual && optionsOf(room)[key]);
    const summary = picked.length > 1 ? n("room.picked", picked.length) : picked[0];
    say(find(this, ".picked"), summary ?? t(preset?.usual ?? "screen.usual"));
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
    const [lists, solo] = [listsOf(room), soloOf(room)];
    // A table remembered from before a preset existed was played without it.
    if (Object.keys(last).length) for (const { key, sets } of this.#settings) if (sets) last[key] ??= false;
    if (lists) last[lists.key] &&= pickedIn({ ...room, options: last }).map(({ id }) => id);
    if (solo && location.hash === "#sozinho") last[solo.setting.key] = solo.value;
    if (solo && location.hash === "#juntos" && last[solo.setting.key] === solo.value) delete last[solo.setting.key];
    sitting.attempt(configure(last));
  }
}

customElements.define("room-settings", Settings);
