// <lesson-end>: how a pupil's lesson went. It shows the recap that its JSON child holds, or one given to `show`.

import { make, verbatim } from "../dom.js";
import { n, t } from "../texts.js";
import { Host } from "./host.js";

/** @import { Recap, RecapLine } from "../wire.js" */

const star = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="m12 1.8 3.1 6.6 7.1.9-5.2 5 1.3 7.1-6.3-3.5-6.3 3.5L7 14.3l-5.2-5 7.1-.9z"/></svg>`;
const cheers = ["exercise.cheer.tried", "exercise.cheer.good", "exercise.cheer.great"];

/** @type {Record<string, string | undefined>} */
const scores = { adedonha: "exercise.scoreAnswers", adivinhacao: "exercise.scoreNumbers" };

/** @type {Record<string, string>} the tint of each group of lines, in order */
const groups = { found: "leaf", regained: "sky", pending: "sun", missed: "missed" };

/** @param {RecapLine} line */
const groupOf = (line) => (line.found ? "found" : line.regained ? "regained" : line.pending ? "pending" : "missed");

/** @param {number} earned */
function stars(earned) {
  const row = make("p", "stars");
  row.innerHTML = star.repeat(3);
  for (const shape of [...row.children].slice(0, earned)) shape.classList.add("earned");
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", n("exercise.stars", earned));
  return row;
}

/**
 * @param {RecapLine[]} lines
 * @param {string} name
 */
function group(lines, name) {
  const chips = lines
    .filter((line) => groupOf(line) === name)
    .map(({ label, wrote }) => make("li", `chip ${groups[name]}`, wrote ? `${label}: ${wrote}` : label));
  if (chips.length === 0) return [];
  return [make("h2", "", t(`exercise.group.${name}`)), verbatim(make("ul", "chips", ...chips))];
}

export class End extends HTMLElement {
  connectedCallback() {
    const recap = this.querySelector("script")?.textContent;
    if (recap) this.show(JSON.parse(recap), this.dataset.who ?? "");
  }

  /**
   * @param {Recap} recap
   * @param {string} name
   */
  show(recap, name) {
    const host = new Host();
    host.say({ text: t(cheers[recap.stars - 1]), mood: "won" });
    const score = [n(scores[recap.game] ?? "pupil.score", recap.of, { found: recap.found })];
    if (recap.pending) score.push(n("exercise.pending", recap.pending));
    this.toggleAttribute("data-capitals", Boolean(recap.capitals));
    this.className = "card stack";
    const heading = make("h1", "center", t("pupil.finished", { name }));
    // A class shows only what she played since her name was picked, which may be nothing.
    if (recap.of === 0) return this.replaceChildren(heading);
    this.replaceChildren(
      heading,
      stars(recap.stars),
      host,
      make("p", "lead center", score.join(" ")),
      ...Object.keys(groups).flatMap((name) => group(recap.lines, name)),
    );
  }
}

customElements.define("lesson-end", End);
