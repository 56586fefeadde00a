// A round as this device knows it. In a crowd, the shared searches are summaries.

/** @import { AdivinhacaoSearch, AdivinhacaoSpan, AdivinhacaoView, Update } from "../wire.js" */

/**
 * Returns the view, with this device's own searches whole.
 * @param {Update} match
 * @returns {AdivinhacaoView}
 */
export function viewOf(match) {
  const view = /** @type {AdivinhacaoView} */ (match.view);
  const own = /** @type {Record<number, AdivinhacaoSearch>} */ (
    match.privates ?? { [match.privateSeat ?? -1]: match.private }
  );
  return { ...view, searches: view.searches.map((search, seat) => own[seat] ?? search) };
}

/**
 * Returns how many guesses were made.
 * @param {AdivinhacaoSearch} search
 */
export function tried({ guesses, used = 0 }) {
  return guesses?.length ?? used;
}

/** The numbers that a secret is among, if a view has no span. */
export const usualSpan = { low: 1, high: 100 };

/**
 * Gives an element what its style needs to draw some numbers on a line.
 * @param {HTMLElement} line
 * @param {Record<string, number>} numbers
 * @param {AdivinhacaoSpan} span
 */
export function plot(line, numbers, { low, high }) {
  line.style.setProperty("--count", String(high - low + 1));
  for (const [name, number] of Object.entries(numbers)) line.style.setProperty(`--${name}`, String(number - low + 1));
}
