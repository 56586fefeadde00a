// A player's results over all her days: a few figures, and how often each count of errors and guesses came.

import { find, make } from "../dom.js";
import { n, t } from "../texts.js";

/** @import { Day } from "../wire.js" */

/**
 * @param {number[]} counts the last is of those missed
 * @param {number} first what the first count stands for
 * @param {import("../wire.js").DailyOutcome} latest
 */
function columns(counts, first, latest) {
  const missed = counts.length - 1;
  return counts.map((count, at) => {
    const label = at === missed ? t("daily.chart.missed") : String(first + at);
    const bar = make("span", "bar", count ? String(count) : "");
    bar.style.setProperty("--share", String(count / Math.max(...counts)));
    const drawn = make("span", "column", bar, make("span", "", at === missed ? "✗" : label));
    drawn.setAttribute("aria-hidden", "true");
    const column = make("li", "", drawn, make("span", "visually-hidden", n("daily.chart.bar", count, { label })));
    column.classList.toggle("missed", at === missed);
    column.classList.toggle("latest", at === (latest.found ? latest.used - first : missed));
    return column;
  });
}

/**
 * @param {HTMLElement} box
 * @param {Day} day a finished one
 */
export function showChart(box, { chart: { played, errors = [], guesses = [] }, streak, best, word, number }) {
  const missed = (errors.at(-1) ?? 0) + (guesses.at(-1) ?? 0);
  const figures = [played, `${Math.round(100 - (50 * missed) / played)}%`, streak, best];
  for (const [at, figure] of [...box.querySelectorAll("dd")].entries()) figure.textContent = String(figures[at]);
  find(box, "#errors").replaceChildren(...columns(errors, 0, word));
  find(box, "#guesses").replaceChildren(...columns(guesses, 1, number));
  box.hidden = false;
}
