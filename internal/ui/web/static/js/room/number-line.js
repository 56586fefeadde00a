// <number-line>: 1 to 100, with what the clues still allow lit up.

import { t } from "../texts.js";

/** @import { AdivinhacaoSearch } from "../wire.js" */

export class NumberLine extends HTMLElement {
  /** @param {AdivinhacaoSearch} search */
  show({ low, high, secret, outcome = "" }) {
    this.dataset.outcome = outcome;
    this.style.setProperty("--low", String(secret ?? low));
    this.style.setProperty("--high", String(secret ?? high));
    this.setAttribute("aria-hidden", "true");
  }
}

/**
 * Says in words what a number line shows.
 * @param {AdivinhacaoSearch} search
 */
export function bounds({ low, high, secret }) {
  if (secret) return t("room.range.was", { secret });
  return low === high ? t("room.range.only", { low }) : t("room.range.between", { low, high });
}

customElements.define("number-line", NumberLine);
