// The last four weeks as a calendar: how each day went, and a link to play it.

import { find, make } from "../dom.js";
import { t } from "../texts.js";

/** @import { DailyDated, Day } from "../wire.js" */

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateOf = (day, parts = { day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(document.documentElement.lang, { ...parts, timeZone: "UTC" });

/**
 * Names how a try stands.
 * @param {DailyDated} attempt
 */
export function standing({ word, number, hint }) {
  if (!number) return word ? "begun" : "open";
  if (word.found && number.found) return word.used === 0 && !hint ? "perfect" : "both";
  if (word.found) return "word";
  return number.found ? "number" : "none";
}

const signs = { open: "", begun: "…", perfect: "★", both: "✓", word: "½", number: "½", none: "✗" };

/**
 * @param {HTMLElement} box
 * @param {Day} shown
 */
export function showDays(box, { days, day: current }) {
  const weekdays = days.slice(0, 7).map(({ day }) => make("span", "", dateOf(day, { weekday: "short" }).slice(0, 3)));
  find(box, ".weekdays").replaceChildren(...weekdays);
  const links = days.map((attempt) => {
    const how = standing(attempt);
    const link = make("a", how, make("span", "", dateOf(attempt.day, { day: "numeric" })), make("b", "", signs[how]));
    link.href = attempt === days.at(-1) ? "/desafio" : `/desafio?dia=${attempt.day}`;
    link.title = `${dateOf(attempt.day)}: ${t(`daily.standing.${how}`)}`;
    link.setAttribute("aria-label", link.title);
    if (attempt.day === current) link.setAttribute("aria-current", "date");
    return make("li", "", link);
  });
  find(box, "ol").replaceChildren(...links);
  box.hidden = false;
}
