// A pupil's screen: plays a lesson's room in the template part "lesson-play", whatever its game. It calls no API, so
// a class and homework both use it.

import { board, follow, next } from "../course.js";
import { find } from "../dom.js";
import { say } from "../draw.js";
import { Guesses } from "../forca/guesses.js";
import { recall } from "../remembered.js";
import { t } from "../texts.js";
import "./host.js";
import { numberDesk } from "./number.js";
import { recallDesk } from "./recall.js";
import { sheetDesk } from "./sheet.js";
import { onVoices, speak, voiceFor } from "./voice.js";

/** @import { ForcaView, Look, Progress, Update } from "../wire.js" */
/** @import { Desk, Place } from "./desk.js" */
/** @import { Host, Remark } from "./host.js" */
/** @import { Speech } from "./voice.js" */

/** @type {Record<string, ((place: Place) => Desk) | undefined>} by the game of a match. Forca has its board. */
const desks = { recall: recallDesk, sheet: sheetDesk, adivinhacao: numberDesk };

/** @type {Record<string, [heading: string, next: string]>} by the game of a lesson */
const stageTexts = {
  forca: ["pupil.stage", "pupil.next"],
  categorias: ["common.game.categorias", "exercise.onward"],
  adedonha: ["exercise.letter", "exercise.nextLetter"],
  adivinhacao: ["exercise.number", "exercise.nextNumber"],
};

const [exercise, onward, listen] = ["#exercise", "#onward", "#listen"].map((id) => find(document, id));
const host = /** @type {Host} */ (find(exercise, "parrot-host"));
const progress = /** @type {HTMLProgressElement} */ (find(document, "#game progress"));

/**
 * Sits in a lesson's room, and returns its connection.
 * @param {string} code
 * @param {Look} look
 * @param {() => void} onOver is called when she has played everything, and asks for her result
 */
export function playLesson(code, look, onOver) {
  const read = look.speak ? reader() : () => {};
  /** @param {Remark} remark */
  const remark = (remark) => {
    host.say(remark);
    read({ text: remark.text, lang: document.documentElement.lang }, { text: remark.heard ?? "", lang: look.lang });
  };
  const connection = follow(code, onOver, (text) => remark({ text, mood: "doubt" }));
  const place = { connection, moves: new Guesses(connection, ["guess", "answer"]), look, say: remark };
  /** @type {Desk | undefined} */
  let desk;
  let [shown, over] = [0, false];

  /** @param {Update} match */
  function show(match) {
    const [opening, ending] = [match.number !== shown, Boolean(match.result) && !over];
    [shown, over] = [match.number, Boolean(match.result)];
    if (opening) {
      desk = desks[match.game]?.(place);
      find(exercise, "#desk").replaceChildren(desk?.element ?? "");
      exercise.hidden = !desk;
      scrollTo(0, 0);
    }
    onward.hidden = !over;
    desk?.show(match, opening);
    if (desk && ending) {
      // Not the button: Enter sent her answer, and one more would skip what became of it.
      host.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    if (desk || !(opening || ending)) return;
    const { word, hint } = /** @type {ForcaView} */ (match.view);
    read({ text: word ?? hint ?? "", lang: look.lang });
  }

  board.toggleAttribute("gentle", Boolean(look.gentle));
  find(document, "#game").toggleAttribute("data-capitals", Boolean(look.capitals));
  onward.addEventListener("click", () => connection.send({ type: "start" }));
  return connection.on("match", show).on("room", ({ course }) => course?.stage && showStage(course, look));
}

/**
 * @param {Progress} course
 * @param {Look} look
 */
function showStage({ stage, stages }, look) {
  const [heading, onwards] = stageTexts[look.game];
  const second = stage > look.stages;
  say(find(document, "#stage"), second ? t("exercise.second") : t(heading, { n: stage, of: stages }));
  progress.max = look.stages;
  progress.hidden = second || look.stages === 1;
  // Whether she has a second round is known only once she asks for it.
  const last = look.second && !second ? "exercise.onward" : "pupil.result";
  for (const button of [next, onward]) say(button, t(stage < stages ? onwards : last));
}

/** Returns what reads texts aloud unless sound is off, and keeps them for the button that reads them again. */
function reader() {
  /** @type {Speech[]} */
  let latest = [];
  /** @param {Speech[]} speeches */
  const read = (...speeches) => {
    latest = speeches.filter(({ text }) => text);
    listen.hidden = !latest.some(({ lang }) => voiceFor(lang));
    speak(recall("muted", false) ? [] : latest);
  };
  onVoices(() => listen.hidden && read(...latest));
  listen.addEventListener("click", () => speak(latest));
  // A phone's keyboard stays up.
  listen.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("pagehide", () => speak([]));
  return read;
}
