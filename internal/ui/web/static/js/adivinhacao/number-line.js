// <number-line>: the numbers in play, with what the clues still allow lit up.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { n, t } from "../texts.js";
import { plot, tried, usualSpan } from "./view.js";

/** @import { AdivinhacaoSearch } from "../wire.js" */

export class NumberLine extends HTMLElement {
  /** @param {AdivinhacaoSearch} search */
  show({ low, high, secret = 0, outcome = "" }, span = usualSpan) {
    this.dataset.outcome = outcome;
    plot(this, outcome ? { low: secret, high: secret } : { low, high }, span);
    this.setAttribute("aria-hidden", "true");
  }
}

/**
 * Says in words what a number line shows.
 * @param {AdivinhacaoSearch} search
 */
export function bounds({ low, high, secret = 0, outcome }) {
  if (outcome) return t("room.range.was", { secret });
  return low === high ? t("room.range.only", { low }) : t("room.range.between", { low, high });
}

/**
 * Draws one search in an element of the class "hunt".
 * @param {HTMLElement} hunt
 * @param {AdivinhacaoSearch | undefined} search
 * @param {number} tries
 */
export function showHunt(hunt, search, tries, span = usualSpan) {
  hunt.hidden = !search;
  if (!search) return;
  if (!hunt.firstChild) {
    hunt.innerHTML = `<p class="bounds"></p><number-line></number-line>
      <p class="tries"><span></span><span class="pips" aria-hidden="true"></span></p>
      <ul class="chips" aria-label="${t("room.guesses")}"></ul>`;
  }
  const { guesses = [], low, secret = 0, outcome } = search;
  const left = tries - tried(search);
  say(find(hunt, ".bounds"), bounds(search));
  /** @type {NumberLine} */ (find(hunt, "number-line")).show(search, span);
  find(hunt, ".tries").hidden = Boolean(outcome);
  say(find(hunt, ".tries span"), n("adivinhacao.tries", left));
  const pips = Array.from({ length: tries }, (_, at) => make("i", at < left ? "" : "spent"));
  fill(find(hunt, ".pips"), pips);
  const chips = guesses.map((guess) => {
    if (outcome && guess === secret) return make("li", "chip leaf", `${guess} ✓`);
    return make("li", guess < low ? "chip sky" : "chip berry", `${guess} ${guess < low ? "↑" : "↓"}`);
  });
  fill(find(hunt, ".chips"), chips);
}

customElements.define("number-line", NumberLine);
