// <number-coach>: on request, each guess of a finished search beside what was still open, and the chance that was
// left. It needs the texts "coach".

import { make } from "../dom.js";
import { t } from "../texts.js";
import { plot, usualSpan } from "./view.js";

/** @import { AdivinhacaoLesson, AdivinhacaoSearch, AdivinhacaoSpan } from "../wire.js" */

export class Coach extends HTMLElement {
  #shown = "";

  /** @param {(AdivinhacaoSearch & {name?: string})[]} searches */
  show(searches, span = usualSpan) {
    const taught = searches.filter(({ lessons }) => lessons?.length);
    this.hidden = taught.length === 0;
    if (this.#shown === JSON.stringify(taught)) return;
    this.#shown = JSON.stringify(taught);
    const reviews = taught.flatMap(({ name = "", lessons = [] }) => [
      ...(searches.length > 1 ? [make("b", "", name)] : []),
      make("ol", "", ...lessons.map((lesson) => row(lesson, span))),
    ]);
    const method = make("p", "help", t("coach.method"));
    this.replaceChildren(make("details", "", make("summary", "", t("coach.ask")), ...reviews, method));
  }
}

/**
 * @param {AdivinhacaoLesson} lesson
 * @param {AdivinhacaoSpan} span
 */
function row({ guess, low, high, best, kept, advice }, span) {
  let remark = kept.wins < best.wins ? "coach.better" : "coach.good";
  if (guess < low || guess > high) remark = "coach.outside";
  const line = make("span", "range");
  plot(line, { low, high, guess }, span);
  return make(
    "li",
    remark === "coach.good" ? "good" : "",
    make("b", "", make("span", "visually-hidden", `${t("coach.guess")} `), String(guess)),
    line,
    make("span", "", `${t("coach.open")}: ${low}–${high}. ${t("coach.best")}: ${t("coach.chance", { ...best })}`),
    make("strong", "", t(remark, { advice, kept: kept.percent })),
  );
}

customElements.define("number-coach", Coach);
