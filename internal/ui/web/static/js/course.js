// What a pupil's page and the daily challenge share: a course's room, played on the page's <forca-board>.

import "./forca/board.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";
import { Guesses } from "./forca/guesses.js";
import { refusal, t } from "./texts.js";

/** @import { ForcaView, Refusal } from "./wire.js" */

export const board = /** @type {import("./forca/board.js").Board} */ (find(document, "forca-board"));
export const next = find(document, "#next");
const game = find(document, "#game");

/** @param {string} text */
export function trouble(text) {
  find(document, "#trouble").textContent = text;
}

/**
 * Ends the page, leaving a reason and a way to try again.
 * @param {string} reason
 */
export function giveUp(reason) {
  trouble(reason);
  game.hidden = true;
  find(document, "#way-out").hidden = false;
}

/**
 * Sits in a course's room, and starts its stage if none is on the table.
 * @param {string} code
 * @param {() => void} onOver is called on asking for a stage after the last
 * @param {(text: string) => void} [object] shows why a move did nothing, away from the board
 */
export function follow(code, onOver, object = trouble) {
  const connection = new Connection(code);
  const guesses = new Guesses(connection);
  let shown = 0;

  /** @param {Refusal} why */
  function refused(why) {
    if (why.code === "course_over") onOver();
    else if (why.code === "playing" || why.code === "late") return;
    else if (connection.match?.game === "forca" && !connection.match.result) board.note(refusal(why));
    else if (connection.match && !connection.match.result) object(refusal(why));
    else trouble(refusal(why));
  }

  function showWord() {
    const { match } = connection;
    board.hidden = match?.game !== "forca";
    trouble(match?.unsaved ? t("common.unsaved") : "");
    if (!match || board.hidden) return;
    const view = /** @type {ForcaView} */ (match.view);
    if (match.number !== shown) {
      board.reset();
      game.focus({ preventScroll: true });
    }
    shown = match.number;
    board.show(view, guesses.wait !== undefined);
    if (!view.outcome) return;
    find(document, "#verdict").textContent = t(view.outcome === "saved" ? "gallows.won" : "gallows.lost");
    next.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  board.addEventListener("guess", (event) => guesses.add(/** @type {CustomEvent} */ (event).detail));
  next.addEventListener("click", () => connection.send({ type: "start" }));
  return connection
    .on("room", ({ phase, course }) => {
      if (phase === "lobby") connection.send({ type: "start" });
      const done = course?.stage ? course.stage - Number(phase !== "finished") : undefined;
      if (done !== undefined) /** @type {HTMLProgressElement} */ (find(game, "progress")).value = done;
    })
    .on("match", showWord)
    .on("refused", refused)
    .on("status", (status) => trouble(status === "reconnecting" ? t("refusal.reconnecting") : ""))
    .on("closed", (why) => giveUp(refusal(why)));
}
