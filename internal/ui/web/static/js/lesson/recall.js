// The desk at which a pupil names the words of a list.

import { make, verbatim } from "../dom.js";
import { fill, say } from "../draw.js";
import { play } from "../sound.js";
import { n, t } from "../texts.js";
import { answerForm, confirmEnd } from "./desk.js";

/** @import { RecallEvent, RecallView, Update } from "../wire.js" */
/** @import { Desk, Place } from "./desk.js" */
/** @import { Remark } from "./host.js" */

/** More empty places than this would look like a wall. */
const mostEmpty = 24;

/** @param {RecallView} view */
const foundIn = (view) => view.words.filter(({ found }) => found);

/** @param {RecallView} view */
function clueOf({ clue }) {
  const parts = [
    clue?.hint && t("gallows.hint", { hint: clue.hint }),
    clue?.initial && t("exercise.initial", { ...clue }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Update} match
 * @param {RecallEvent | undefined} event
 * @returns {Remark}
 */
function remarkOn({ view: shown, result }, event) {
  const view = /** @type {RecallView} */ (shown);
  const [found, typed] = [foundIn(view), event?.typed ?? ""];
  if (result?.winners.length) return { text: t("exercise.namedAll"), mood: "won" };
  if (result) return { text: t("exercise.namedSome", { found: found.length, of: view.total }), mood: "right" };
  if (event?.kind === "misspelt") return { text: t("refusal.spelling"), mood: "doubt" };
  if (event?.kind === "unknown") return { text: t("exercise.unlisted", { typed }), mood: "doubt" };
  if (event?.kind === "hinted") return { text: t("exercise.whichWord"), mood: "doubt" };
  if (event?.kind !== "named") return { text: t("exercise.nameThem") };
  const word = found[found.length - 1].word;
  return { text: t(typed ? "exercise.namedAs" : "exercise.named", { word }), mood: "right" };
}

/**
 * @param {Place} place
 * @returns {Desk}
 */
export function recallDesk({ moves, say: remark }) {
  const { form, field } = answerForm(t("exercise.word"), (text) => moves.add({ kind: "answer", text }));
  const [topic, clue] = [verbatim(make("h2", "topic")), make("p", "notice clue")];
  const [hint, done] = [make("button", "", t("exercise.hint")), make("button", "", t("exercise.done"))];
  const [count, places] = [make("b", "count"), verbatim(make("ul", "chips places"))];
  const controls = make("div", "stack", clue, form, make("div", "row", count, hint, done));
  const element = make("div", "recall stack", topic, controls, places);
  clue.setAttribute("role", "status");
  let left = 0;
  /** A misspelt answer, which is put back in the field to be mended. */
  let returned = "";

  hint.addEventListener("click", () => {
    moves.add({ kind: "hint", text: "" });
    field.focus();
  });
  done.addEventListener("click", () => {
    // A word that she has typed and not sent is still hers.
    if (![returned, ""].includes(field.value.trim()))
      return void form.dispatchEvent(new Event("submit", { cancelable: true }));
    confirmEnd(element, n("exercise.wordsLeft", left), () => moves.add({ kind: "done", text: "" }));
  });

  /** @type {Desk["show"]} */
  function show(match, opening) {
    const view = /** @type {RecallView} */ (match.view);
    const event = opening ? undefined : /** @type {RecallEvent | undefined} */ (match.news?.[0]);
    const found = foundIn(view);
    left = view.total - found.length;
    say(topic, view.title);
    say(clue, clueOf(view));
    say(count, t("exercise.count", { found: found.length, of: view.total }));
    hint.hidden = !view.canHint;
    controls.hidden = Boolean(match.result);
    const chips = found.reverse().map(({ word }) => make("li", "chip leaf", word));
    if (event?.kind === "named") chips[0].classList.add("fresh");
    const rest = match.result
      ? view.words.slice(found.length).map(({ word }) => make("li", "chip missed", word))
      : Array.from({ length: Math.min(left, mostEmpty) }, emptyPlace);
    fill(places, [...chips, ...rest]);
    if (opening) field.focus({ preventScroll: true });
    if (event?.kind === "misspelt") {
      returned = event.typed ?? "";
      field.value ||= returned;
    }
    if (event) play(match.result ? "win" : event.kind === "named" ? "right" : "pop");
    const heard = [opening && !match.result && view.title, view.clue?.hint].filter(Boolean).join(". ");
    if (opening || event) remark({ ...remarkOn(match, event), heard });
  }

  return { element, show };
}

function emptyPlace() {
  const place = make("li", "chip empty", "?");
  place.setAttribute("aria-hidden", "true");
  return place;
}
