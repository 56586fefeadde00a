// The desk at which a pupil looks for a number, and hears the coach.

import { Coach } from "../adivinhacao/coach.js";
import { showHunt } from "../adivinhacao/number-line.js";
import { usualSpan } from "../adivinhacao/view.js";
import { make } from "../dom.js";
import { play } from "../sound.js";
import { t } from "../texts.js";
import { answerForm } from "./desk.js";

/** @import { AdivinhacaoView } from "../wire.js" */
/** @import { Desk, Place } from "./desk.js" */
/** @import { Remark } from "./host.js" */

/**
 * @param {AdivinhacaoView} view
 * @returns {Remark}
 */
function remarkOn({ searches: [{ outcome, clue, secret = 0, guesses = [] }], span = usualSpan }) {
  if (outcome === "found") return { text: t("exercise.numberFound", { secret }), mood: "won" };
  if (outcome) return { text: t("exercise.numberLost", { secret }), mood: "doubt" };
  if (!clue) return { text: t("exercise.thinking", { ...span }) };
  return { text: t(`exercise.clue.${clue}`, { guess: guesses[guesses.length - 1] }), mood: "doubt" };
}

/**
 * @param {Place} place
 * @returns {Desk}
 */
export function numberDesk({ moves, look, say }) {
  const { form, field } = answerForm(t("exercise.guess"), (text) => moves.add({ kind: "guess", text }));
  field.inputMode = "numeric";
  const [hunt, coach] = [make("div", "card hunt"), Object.assign(new Coach(), { className: "card" })];

  /** @type {Desk["show"]} */
  function show(match, opening) {
    const view = /** @type {AdivinhacaoView} */ (match.view);
    const [search] = view.searches;
    showHunt(hunt, search, view.tries, view.span);
    coach.show(look.coach ? [search] : [], view.span);
    form.hidden = Boolean(search.outcome);
    if (opening) field.focus({ preventScroll: true });
    else if (match.news) play(search.outcome === "found" ? "win" : "pop");
    if (opening || match.news) {
      say(remarkOn(view));
      coach.querySelector("details")?.setAttribute("open", "");
    }
  }

  return { element: make("div", "stack", form, hunt, coach), show };
}
