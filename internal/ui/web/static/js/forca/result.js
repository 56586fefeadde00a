// What a finished word was worth: its stars and points, and the run of wins that this browser remembers.

import { find } from "../dom.js";
import { recall, remember } from "../remembered.js";
import { n, t } from "../texts.js";

/** @import { ForcaView, Seated } from "../wire.js" */

const runKey = "forca.run";

const lastRun = () => ({ wins: 0, best: 0, match: "", ...recall(runKey, {}) });

/** @param {ForcaView} view */
function starsOf({ outcome, errors, maxErrors }) {
  if (outcome !== "saved") return 0;
  if (errors === 0) return 3;
  return errors * 2 <= maxErrors ? 2 : 1;
}

export function showRecord() {
  const { best } = lastRun();
  find(document, "#record").textContent = best > 1 ? t("gallows.record", { n: best }) : "";
}

/**
 * @param {ForcaView} view
 * @param {Seated} player
 * @param {string} match names the match, so that a reload does not count it again
 */
export function showResult(view, player, match) {
  const stars = starsOf(view);
  let run = lastRun();
  if (run.match !== match) {
    const wins = stars ? run.wins + 1 : 0;
    run = { wins, best: Math.max(wins, run.best), match };
    remember(runKey, run);
  }
  const row = find(document, "#stars");
  row.hidden = stars === 0;
  row.setAttribute("aria-label", t("gallows.stars", { n: stars }));
  for (const [at, star] of [...row.children].entries()) star.classList.toggle("won", at < stars);
  find(document, "#verdict").textContent = stars ? `+${n("common.points", player.points)}` : t("gallows.lost");
  find(document, "#tally").textContent = [
    !stars && t("forca.revealed", { word: view.word ?? "" }),
    run.wins > 1 && t("gallows.run", { n: run.wins }),
    player.name && `${player.name}: ${n("common.points", player.score)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
