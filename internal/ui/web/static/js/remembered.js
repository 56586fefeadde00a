// What this browser keeps between visits. Where storage is withheld or full, it lasts as long as the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Returns what was remembered under a name, or the fallback if there is nothing of its type.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const value = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`suavez.${name}`) ?? "null");
    return value?.constructor === Object(fallback).constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`suavez.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** Returns whether what was remembered under a name will outlast the page. @param {string} name */
export const lasts = (name) => !unsaved.has(name);
