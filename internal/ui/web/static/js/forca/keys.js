// The letters that a player may try, and how a real keyboard's keys become them.

export const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * Returns the letter from A to Z that a character stands for, or "".
 * @param {string} character
 */
export function letterOf(character) {
  const bare = character.normalize("NFD").replace(/\p{M}/gu, "");
  return /^[a-z]$/i.test(bare) ? bare.toUpperCase() : "";
}

/**
 * Is `letterOf` for a board that may have more keys.
 * @param {string} character
 * @param {string} [accents] the keys besides A to Z
 */
export function keyOf(character, accents = "") {
  return [...accents].includes(character.toUpperCase()) ? character.toUpperCase() : letterOf(character);
}

/**
 * Returns the letter that a key press tries, or "" for a shortcut, a dead key, or a key meant for a field or a dialog.
 * @param {KeyboardEvent} event
 * @param {string} [accents]
 */
export function letterPressed({ key = "", ctrlKey, metaKey, altKey, target }, accents = "") {
  const writing = target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");
  return ctrlKey || metaKey || altKey || writing || document.querySelector("dialog[open]") ? "" : keyOf(key, accents);
}
