// The sentences that this page's template asked for, in the page's language.

/** @import { Names, Text } from "./wire.js" */
/** @typedef {Record<string, string | number>} Blanks */

/** @type {Record<string, string>} */
const sentences = JSON.parse(document.getElementById("texts")?.textContent ?? "{}");

/** Adds the sentences that an element brings along. @param {Record<string, string>} more */
export const learn = (more) => Object.assign(sentences, more);

/**
 * Returns a sentence with its blanks filled. An unknown key is returned as it is.
 * @param {string} key
 * @param {Blanks} [blanks]
 */
export function t(key, blanks = {}) {
  // One pass, so that a player named "{word}" stays "{word}".
  return (sentences[key] ?? key).replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
}

/**
 * Returns a sentence that depends on a count, which fills the blank {n}.
 * @param {string} key
 * @param {number} count
 * @param {Blanks} [blanks]
 */
export function n(key, count, blanks = {}) {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { n: count, ...blanks });
}

/**
 * Joins items as a sentence would: "Ana, Bia e Caio".
 * @param {string[]} items
 */
export function list(items) {
  if (items.length < 2) return items.join("");
  return t("common.and", { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/**
 * Writes a place in a ranking: "1º", or "1st".
 * @param {number} number
 */
export function place(number) {
  const teen = Math.floor((number % 100) / 10) === 1;
  const form = (!teen && ["", "first", "second", "third"][number % 10]) || "nth";
  return t(`common.place.${form}`, { n: number });
}

/** @param {import("./wire.js").Refusal} why */
export function refusal(why) {
  return t(`refusal.${why.code}`, { value: why.value ?? "" });
}

/**
 * Returns the sentence of a text that a game gave, or "" for none.
 * @param {Text} [text]
 * @param {(seat: number) => string} [nameOf]
 * @returns {string}
 */
export function word(text, nameOf = String) {
  if (!text?.key) return "";
  /** @type {Blanks} */
  const blanks = {};
  for (const [name, value] of Object.entries(text.blanks ?? {})) {
    const part = /** @type {string | number | string[] | Names | Text | null} */ (value) ?? [];
    if (typeof part !== "object") blanks[name] = part;
    else if (Array.isArray(part)) blanks[name] = list(part);
    else blanks[name] = "seats" in part ? list(part.seats.map(nameOf)) : word(part, nameOf);
  }
  return text.key in sentences ? t(text.key, blanks) : n(text.key, Number(blanks.n), blanks);
}
