// <adedonha-table>: Stop's whole stage. A bar has the letter, what to do and the clock; under it is one scene at a time.

import { make, verbatim } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { Clock } from "../room/clock.js";
import { fit } from "../room/fit.js";
import { formOf } from "../room/games.js";
import { buzz, call } from "../room/signals.js";
import { sitting } from "../room/sitting.js";
import { n, t } from "../texts.js";
import { Answers } from "./answers.js";
import { Ballot } from "./ballot.js";
import { cue, hush, whistle } from "./cues.js";
import { awaited, Desks } from "./desks.js";
import { clearOfKeyboard } from "./keyboard.js";
import { button, columnChips, isShared, isStopped, momentOf, settle, settled, titleOf } from "./parts.js";
import { Sheet } from "./sheet.js";
import { Tally } from "./tally.js";
import { Wheel } from "./wheel.js";

/** @import { Update } from "../wire.js" */
/** @import { Prompt } from "../room/tables.js" */
/** @import { Moment } from "./parts.js" */

class Table extends HTMLElement {
  #letter = verbatim(make("b", "letter"));
  #title = make("h1", "");
  #remark = make("p", "");
  #spoken = make("p", "visually-hidden");
  #clock = new Clock();
  #trail = make("ol", "chips trail");
  #stage = make("div", "stage");
  #next = button("primary onward");
  #wheel = new Wheel();
  #sheet = new Sheet();
  #desks = new Desks();
  #answers = new Answers();
  #ballot = new Ballot();
  #tally = new Tally();
  #lookAtKeyboard = clearOfKeyboard(this);
  /** Names the phase on show. */
  #step = "";

  connectedCallback() {
    if (this.firstChild) return;
    const heading = make("div", "heading", this.#title, this.#remark, this.#spoken);
    heading.setAttribute("role", "status");
    this.#title.tabIndex = -1;
    this.#clock.setAttribute("role", "timer");
    const bar = make("div", "bar", this.#letter, heading, this.#trail, this.#clock, this.#sheet.finish);
    this.append(bar, this.#stage, this.#next);
    onPress(this.#next, settled, ({ value }) =>
      sitting.attempt({ type: "skip", move: { seat: -1, prompt: Number(value), kind: "skip" } }),
    );
    sitting.watch(() => {
      if (sitting.scene === "match" && this.isConnected) return;
      this.#clock.show(undefined, false);
      this.#sheet.close();
    });
  }

  /** The scenes say it all. */
  retell = () => "";

  /**
   * @param {Update} match
   * @returns {Prompt}
   */
  show(match) {
    const moment = momentOf(match);
    this.hidden = Boolean(match.paused || match.result);
    if (this.hidden) this.#clock.show(undefined, false);
    else this.#play(moment);
    if (match.paused) this.#sheet.putDown();
    if (match.result) this.#sheet.close();
    // Doubting is a chance, not a turn.
    const { round, view, wait } = moment;
    if (!match.paused) call(wait && wait.kind !== "doubt" ? `${round} ${view.column} ${wait.seat}` : "");
    return { topic: "", whose: "", staged: true };
  }

  /** @param {Moment} moment */
  #play(moment) {
    const { view, wait, round } = moment;
    const step = `${round} ${view.column} ${view.phase}`;
    const scene = this.#sceneOf(moment);
    const changed = step !== this.#step || !scene.isConnected;
    const stopped = isStopped(moment);
    if (step !== this.#step) {
      hush();
      settle(this.#next);
    }
    if (stopped && step === this.#step && !this.classList.contains("stopped")) {
      if (isShared() || wait) cue(whistle, 0);
      if (wait) buzz([400]);
    }
    this.#step = step;
    this.dataset.phase = view.phase;
    this.dataset.scene = scene.localName.replace("adedonha-", "");
    this.classList.toggle("stopped", stopped);
    this.parentElement?.classList.toggle("revealing", scene === this.#answers || scene === this.#tally);
    if (scene !== this.#sheet) this.#sheet.close();
    this.#sheet.finish.hidden = scene !== this.#sheet;
    if (!scene.isConnected) this.#stage.replaceChildren(scene);
    if (changed) scrollTo(0, 0);
    this.#head(moment);
    scene.show(moment);
    this.#lookAtKeyboard();
    if (sitting.screen) fit(this.#stage, step);
    if (changed && (!sitting.screen || sitting.room?.you.host) && document.activeElement === document.body)
      this.#title.focus({ preventScroll: true });
  }

  /** @param {Moment} moment */
  #sceneOf({ view: { phase }, wait }) {
    if (phase === "draw") return this.#wheel;
    if (phase === "write") return wait?.kind === "sheet" ? this.#sheet : this.#desks;
    if (phase === "tally") return this.#tally;
    return wait?.kind === "vote" ? this.#ballot : this.#answers;
  }

  /** @param {Moment} moment */
  #head(moment) {
    const { match, view, wait, beat } = moment;
    const [title, remark] = headingOf(moment);
    say(this.#letter, view.letter);
    say(this.#spoken, t("adedonha.board.letter", { letter: view.letter }));
    say(this.#title, title);
    say(this.#remark, remark);
    this.#title.classList.toggle("long", title.length > (sitting.screen ? 24 : 12));
    fill(this.#trail, view.answers || view.phase === "reveal" ? columnChips(view) : []);
    const timed = beat ?? wait ?? match.waits?.find(({ seat, totalMs }) => seat >= 0 && totalMs);
    this.#clock.show(view.phase === "draw" ? undefined : timed, !beat && (Boolean(wait) || sitting.screen));
    this.#clock.classList.toggle("calm", Boolean(beat));
    this.#next.hidden = !beat || view.phase === "draw" || !sitting.room?.you.host;
    this.#next.value = String(beat?.prompt);
    say(this.#next, sitting.word(formOf(match, beat)?.prompt));
  }
}

/**
 * Returns the bar's title and the remark under it.
 * @param {Moment} moment
 */
function headingOf(moment) {
  const { match, view, wait } = moment;
  const round = t("adedonha.board.round", { round: view.round, rounds: view.rounds });
  const name = wait && (sitting.seats.length > 1 || match.players[wait.seat].team) ? sitting.name(wait.seat) : "";
  const column = view.columns[view.column] ? titleOf(view.columns[view.column]) : "";
  const { length: left } = awaited(moment);
  const writing = n("adedonha.board.stillWriting", left);
  switch (view.phase) {
    case "draw":
      return [round, t("adedonha.board.drawing")];
    case "write":
      // At a projector the teams write on paper, and the teacher types what each reads out.
      if (wait?.kind === "ready")
        return [
          match.players[wait.seat].team ? sitting.turnOf(wait.seat) : t("adedonha.board.turnOf", { name }),
          t(`adedonha.board.${sitting.screen ? "onPaper" : "noPeeking"}`),
        ];
      if (isStopped(moment)) return [t("adedonha.stopped", { name: sitting.name(view.caller) }), wait ? name : writing];
      if (wait) return [name || t("adedonha.board.roundShort", { round: view.round, rounds: view.rounds }), ""];
      return [round, isWatching() ? t("room.watching") : writing];
    case "reveal":
      return [
        column,
        wait ? t("adedonha.ask.doubt") : t("adedonha.board.column", { n: view.column + 1, of: view.columns.length }),
      ];
    case "vote":
      if (wait) return [column, name ? t("adedonha.board.voteOf", { name }) : t("adedonha.ask.vote")];
      return [column, n("adedonha.board.stillVoting", left)];
    case "verdict":
      return [column, t("adedonha.board.verdict")];
    default:
      return [round, t("adedonha.board.roundOver")];
  }
}

const isWatching = () => !sitting.seats.length && Boolean(sitting.room?.you.members.length);

customElements.define("adedonha-table", Table);
