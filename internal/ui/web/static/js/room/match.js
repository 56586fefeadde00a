// <room-match>: what every game has: whose turn it is, the clock, the field and the news, beside the game's table.

import { find, make, replay } from "../dom.js";
import { onPress, say } from "../draw.js";
import { t } from "../texts.js";
import { formOf } from "./games.js";
import { call, sound, stayAwake } from "./signals.js";
import { sitting } from "./sitting.js";
import { tableOf } from "./tables.js";
import "./answer-box.js";
import "./answer-sheet.js";
import "./ballot.js";
import "./clock.js";
import "./results.js";

/** @import { Line, Lobby, Update } from "../wire.js" */
/** @import { Prompt, Table } from "./tables.js" */

/** Skipping the bots brings the rest of a match at once. */
const linesShown = 3;

export class Match extends HTMLElement {
  #box = /** @type {import("./answer-box.js").AnswerBox} */ (find(this, "answer-box"));
  #sheet = /** @type {import("./answer-sheet.js").AnswerSheet} */ (find(this, "answer-sheet"));
  #ballot = /** @type {import("./ballot.js").Ballot} */ (find(this, "word-ballot"));
  #clock = /** @type {import("./clock.js").Clock} */ (find(this, "turn-clock"));
  #results = /** @type {import("./results.js").Results} */ (find(this, "room-results"));
  /** @type {Update | undefined} the latest whose news was told */
  #told;

  connectedCallback() {
    onPress(this, ".extra", ({ value }) => sitting.wait && sitting.move(sitting.wait, value));
    // A button that took the focus would close a phone's keyboard.
    find(this, ".prompt").addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    sitting.watch(this.#refresh);
  }

  #refresh = () => {
    const { room, match, scene } = sitting;
    if (scene === "match") return room && match && this.#show(match, room);
    // The table of the game that is picked is fetched while people wait.
    if (room && scene === "lobby") tableOf(room.game, this.#refresh);
    this.hidden = true;
    this.#clock.show(undefined, false);
    call("");
  };

  /**
   * Shows a refusal where the player is looking, and reports whether there is such a place.
   * @param {string} sentence
   */
  refuse(sentence) {
    if (this.hidden || this.#box.hidden) return false;
    this.#box.refuse(sentence);
    return true;
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   */
  #show(match, room) {
    const table = tableOf(match.game, this.#refresh);
    if (!table) return;
    const fresh = match.number !== this.#told?.number;
    const over = Boolean(match.result);
    const { paused = false } = match;
    this.hidden = false;
    this.dataset.game = match.game;
    this.classList.toggle("over", over);
    this.classList.toggle("paused", paused);
    if (fresh) this.#begin();
    if (match !== this.#told) this.#tell(match, table);
    if (!table.isConnected) find(this, ".table").replaceWith(table);
    table.hidden = paused;
    const prompt = table.show(match);
    find(this, ".unsaved").hidden = !match.unsaved;
    find(this, ".prompt").hidden = over;
    this.#ask(match, room, paused ? { topic: t("screen.paused"), whose: "" } : prompt);
    this.#box.show(match, over ? undefined : prompt.field);
    this.#sheet.show(match);
    this.#ballot.show(match, prompt.question ?? "");
    this.#results.show(match, room, table.epilogue);
    if (fresh && this.#box.hidden && this.#sheet.hidden && !over) find(this, ".topic").focus();
    stayAwake();
  }

  #begin() {
    this.#box.reset();
    for (const news of this.querySelectorAll(".news")) news.replaceChildren();
    scrollTo(0, 0);
  }

  /**
   * @param {Update} match
   * @param {Table} table
   */
  #tell(match, table) {
    const { lines = [] } = match;
    this.#told = match;
    sound(lines, (seat) => sitting.screen || !sitting.room?.public || sitting.seats.includes(seat));
    const told = lines
      .map((line) => ({ tone: line.tone ?? "", text: table.retell?.(line, match) ?? sentenceOf(line) }))
      .filter(({ text }) => text)
      .slice(-linesShown);
    if (!told.length) return;
    for (const news of this.querySelectorAll(".news")) {
      news.replaceChildren(...told.map(({ tone, text }) => make("p", tone, text)));
    }
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   * @param {Prompt} prompt
   */
  #ask(match, room, { topic, whose, aside = "", extra, polled }) {
    const { wait, seats } = sitting;
    const heading = find(this, ".topic");
    if (heading.textContent !== topic) replay(heading, "pop");
    say(heading, topic);
    heading.classList.toggle("long", topic.length > 18);
    say(find(this, ".cue"), wait && seats.length === 1 && !polled ? t("room.yourTurn") : "");
    // The next turn is announced only once the keys count again.
    say(find(this, ".whose span"), match.holding ? "" : whose);
    const watching = !seats.length && room.you.members.length > 0;
    say(find(this, ".aside"), watching ? t("room.watching") : aside);
    find(this, ".prompt").classList.toggle("mine", Boolean(wait));
    Object.assign(find(this, ".extra"), { hidden: !extra || !wait, value: extra?.kind });
    say(find(this, ".extra"), extra?.label ?? "");
    const skip = find(this, "[data-send=skip]");
    const beat = match.waits?.find(({ seat }) => seat < 0);
    skip.hidden = !match.canSkip || !room.you.host;
    say(skip, sitting.word(formOf(match, beat)?.prompt) || t("room.skip"));
    const resume = find(this, "[data-send=resume]");
    const pausing = resume.hidden;
    resume.hidden = !match.paused || !room.you.host;
    if (pausing && !resume.hidden) resume.focus();
    this.#clock.show(wait ?? match.waits?.[0], Boolean(wait) || sitting.screen);
    call(wait ? `${match.number} ${wait.seat} ${wait.kind}` : "");
  }
}

/**
 * Returns a line as this device is to show it, or "".
 * @param {Line} line
 */
function sentenceOf(line) {
  if (line.closing || (line.own && !sitting.seats.includes(line.seat))) return "";
  const sentence = sitting.word(line, line.seat);
  return line.credit && !line.own ? `${sitting.name(line.seat)}: ${sentence}` : sentence;
}

customElements.define("room-match", Match);
