// A sheet as it is being written. The room has it within a moment, and the browser keeps what the room may have missed.

import { recall, remember } from "../remembered.js";
import { sitting } from "../room/sitting.js";

/** @typedef {Record<string, string>} Fields by the column's index */

const calmMs = 400;
/** Near the end, every key is sent as soon as the room's limit on messages allows. */
const hurriedMs = 70;
const lastMs = 3500;

export class Draft {
  /** @type {Fields} what was typed here, rather than by a teammate */
  typed;
  #key;
  #seat;
  /** @type {Set<string>} */
  #unsent;
  /** @type {Set<string>} all that was typed here, which is no news when the room tells it back */
  #echoes = new Set();
  /** @type {Fields} */
  #told = {};
  #timer = 0;
  /** The field in which a teammate has written over her. */
  #contested = "";

  /**
   * @param {string} key tells this sheet from any other
   * @param {number} seat
   */
  constructor(key, seat) {
    const kept = recall("sheet", { key, typed: {} });
    this.#key = key;
    this.#seat = seat;
    this.typed = kept.key === key ? kept.typed : {};
    this.#unsent = new Set(Object.keys(this.typed));
  }

  get #wait() {
    const { wait } = sitting;
    return wait?.kind === "sheet" && wait.seat === this.#seat ? wait : undefined;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    this.typed[name] = text;
    this.#unsent.add(name);
    this.#echoes.add(`${name} ${text}`);
    remember("sheet", { key: this.#key, typed: this.typed });
    const left = (this.#wait && sitting.left(this.#wait)) ?? Infinity;
    this.#timer ||= setTimeout(() => this.send(), left < lastMs ? hurriedMs : calmMs);
  }

  /**
   * Returns the fields of the room's copy that are new to this page: a teammate's, or all of them after a reload.
   * @param {Fields} copy
   * @param {string} [held] the field that she is in. What she has typed there stays until she leaves it.
   */
  news(copy, held) {
    /** @type {Fields} */
    const news = {};
    for (const name of Object.keys({ ...this.#told, ...copy })) {
      const text = copy[name] ?? "";
      if (text === this.#told[name] || this.#unsent.has(name) || this.#echoes.has(`${name} ${text}`)) continue;
      if (name === held && this.typed[name]) {
        this.#contested = name;
        continue;
      }
      news[name] = text;
      delete this.typed[name];
    }
    this.#told = copy;
    return news;
  }

  /** Of two teammates in one field, the last to leave it has her word. */
  leave() {
    if (this.typed[this.#contested]) this.#unsent.add(this.#contested);
    this.#contested = "";
    this.send();
  }

  send() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const fields = Object.fromEntries([...this.#unsent].map((name) => [name, this.typed[name]]));
    const command = this.#unsent.size > 0 && this.command("draft", fields);
    if (command && sitting.send(command)) this.#unsent.clear();
  }

  /** A socket may have been dead for a while before that was noticed. */
  mistrust() {
    this.#unsent = new Set(Object.keys(this.typed));
  }

  /**
   * @param {string} kind
   * @param {Fields} fields
   */
  command(kind, fields) {
    const wait = this.#wait;
    return wait && { type: "move", move: { seat: wait.seat, prompt: wait.prompt, kind, fields } };
  }

  /** The next player at this device must find nothing of it. */
  discard() {
    clearTimeout(this.#timer);
    remember("sheet", null);
  }
}
