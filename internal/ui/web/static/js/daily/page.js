// The daily challenge: the word, then the number, then a result to share.

import "../share.js";
import "../adivinhacao/coach.js";
import { showHunt } from "../adivinhacao/number-line.js";
import { usualSpan } from "../adivinhacao/view.js";
import { daily } from "../api.js";
import { board, follow, giveUp, trouble } from "../course.js";
import { find, replay } from "../dom.js";
import { onSubmit, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { play } from "../sound.js";
import { n, t } from "../texts.js";
import { showChart } from "./chart.js";
import { dateOf, showDays, standing } from "./days.js";
import { awaitMidnight } from "./midnight.js";

/** @import { Connection } from "../connection.js" */
/** @import { AdivinhacaoSearch, AdivinhacaoView, Day, Update } from "../wire.js" */

const [theme, number, form, result] = ["#theme", "#number", "#guess", "#result"].map((id) => find(document, id));
const gentle = /** @type {HTMLInputElement} */ (find(theme, "input"));
const field = /** @type {HTMLInputElement} */ (find(form, "input"));
const coach = /** @type {import("../adivinhacao/coach.js").Coach} */ (find(document, "number-coach"));

/** The day on the page: the one asked for, or "" for today, until it has been entered. */
let date = new URLSearchParams(location.search).get("dia") ?? "";

/** @param {Day} day */
function showResult(day) {
  const { share, streak, late } = day;
  if (!share) return giveUp(t("daily.turnedOver"));
  result.dataset.standing = standing(day);
  say(find(result, "#cheer"), t(`daily.standing.${standing(day)}`));
  say(find(result, "#streak"), late ? "" : n("daily.streak", streak));
  showChart(find(document, "#chart"), day);
  showDays(find(document, "#days"), day);
  say(find(result, "#share"), share.join("\n"));
  say(find(document, "#stage"), t("daily.title"));
  /** @type {HTMLProgressElement} */ (find(document, "progress")).value = 2;
  result.hidden = false;
  result.focus({ preventScroll: true });
  result.scrollIntoView({ block: "nearest" });
}

const finish = () => daily.on(date).then(showResult, (error) => giveUp(error.message));

/** @param {AdivinhacaoSearch} search */
function clueOf({ outcome, clue, secret = 0, guesses = [] }) {
  if (outcome) return t(outcome === "found" ? "daily.found" : "adivinhacao.lost", { secret });
  return clue ? `${guesses.at(-1)}: ${t(`adivinhacao.clue.${clue}`)}` : t("adivinhacao.goalIn", { ...usualSpan });
}

/** @param {Update} match */
function show(match) {
  const opening = number.hidden;
  theme.hidden = board.hidden;
  number.hidden = !board.hidden;
  if (!match.result || number.hidden) say(find(document, "#stage"), t(number.hidden ? "daily.word" : "daily.number"));
  if (number.hidden) return;
  const { searches, tries } = /** @type {AdivinhacaoView} */ (match.view);
  const [search] = searches;
  showHunt(find(number, ".hunt"), search, tries);
  say(find(number, "#clue"), clueOf(search));
  form.hidden = Boolean(search.outcome);
  coach.show([search]);
  if (!opening && match.news) field.value = "";
  if (!search.outcome) return field.focus();
  if (match.news) play(search.outcome === "found" ? "win" : "out");
  if (result.hidden) finish();
}

/** @param {Connection} connection */
function guess(connection) {
  const [wait] = connection.match?.waits ?? [];
  if (!field.value.trim()) return replay(field, "shake");
  if (wait && !connection.move(wait, "guess", field.value.trim())) trouble(t("refusal.reconnecting"));
}

/** @param {Day} day */
function enter(day) {
  date = day.day;
  find(document, "#past").hidden = date === day.days.at(-1)?.day;
  say(find(document, "#past span"), t("daily.days.past", { date: dateOf(date) }));
  awaitMidnight(day.leftMs);
  if (day.share) showResult(day);
  if (!day.room) return;
  const connection = follow(day.room, finish)
    .on("match", show)
    .on("refused", () => field.select());
  onSubmit(form, () => guess(connection));
}

gentle.checked = recall("gentle", false);
board.toggleAttribute("gentle", gentle.checked);
gentle.addEventListener("change", () => {
  remember("gentle", gentle.checked);
  board.toggleAttribute("gentle", gentle.checked);
});
daily.enter(date).then(enter, (error) => {
  giveUp(error.message);
  if (error.code !== "no_daily") return;
  find(document, "#past").hidden = false;
  find(document, "#way-out").hidden = true;
});
