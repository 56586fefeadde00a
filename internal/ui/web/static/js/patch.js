// Puts a crowd's patches together again, so that the rest of the page sees only whole states.

/** @import { Message } from "./wire.js" */

/** Reads the messages of one socket, in order. */
export class Reader {
  /** @type {Map<string, string>} the latest of each type, as text, which no page can change by mistake */
  #latest = new Map();

  /**
   * @param {string} text
   * @returns {Message}
   */
  read(text) {
    const message = JSON.parse(text);
    const { type, patch } = message;
    if (!patch) {
      this.#latest.set(type, text);
      return message;
    }
    const { news: _news, lines: _lines, ...state } = JSON.parse(this.#latest.get(type) ?? "{}")[type];
    const whole = { type, [type]: patched(state, patch) };
    this.#latest.set(type, JSON.stringify(whole));
    return whole;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} value
 * @param {unknown} patch
 * @returns {unknown}
 */
function patched(value, patch) {
  if (!isObject(patch)) return patch;
  if (Array.isArray(value) && "#" in patch) {
    const dropped = /** @type {number[]} */ (patch["-"] ?? []);
    const kept = value.filter((_, at) => !dropped.includes(at));
    return Array.from({ length: Number(patch["#"]) }, (_, at) =>
      at in patch ? patched(kept[at], patch[at]) : kept[at],
    );
  }
  if (!isObject(value)) return patch;
  const members = new Map(Object.entries(value));
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) members.delete(key);
    else members.set(key, patched(members.get(key), change));
  }
  return Object.fromEntries(members);
}
