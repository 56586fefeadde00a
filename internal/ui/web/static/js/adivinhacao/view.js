// A round as this device knows it. In a crowd, the shared searches are summaries.

/** @import { AdivinhacaoSearch, AdivinhacaoView, Update } from "../wire.js" */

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
