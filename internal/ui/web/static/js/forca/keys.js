// The letters that a player may try, and how a real keyboard's keys become them.

export const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * Returns the key that a character stands for, or "".
 * @param {string} character
 * @param {string} [accents] the keys that a view has besides A to Z
 */
export function letterOf(character, accents = "") {
  if ([...accents].includes(character.toUpperCase())) return character.toUpperCase();
  const bare = character.normalize("NFD").replace(/\p{M}/gu, "");
  return /^[a-z]$/i.test(bare) ? bare.toUpperCase() : "";
}

/**
 * Returns the letter that a key press tries, or "" for a shortcut, a dead key, or a key meant for a field or a dialog.
 * @param {KeyboardEvent} event
 * @param {string} [accents]
 */
export function letterPressed({ key = "", ctrlKey, metaKey, altKey, target }, accents = "") {
  const writing = target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");
  return ctrlKey || metaKey || altKey || writing || document.querySelector("dialog[open]") ? "" : letterOf(key, accents);
}
