// <room-match>: what every game has: whose turn it is, the clock, the field and the news, beside the game's table.

import { find, make, replay } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { list, t } from "../texts.js";
import { formOf } from "./games.js";
import { call, sound, stayAwake } from "./signals.js";
import { sitting } from "./sitting.js";
import { tableOf } from "./tables.js";
import { teamsOf, teamTag } from "./teams.js";
import "./answer-box.js";
import "./answer-sheet.js";
import "./ballot.js";
import "./clock.js";
import "./results.js";

/** @import { Line, Lobby, Text, Update } from "../wire.js" */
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
  /** What the room keeps off the screens, in a word. */
  #veiling = "";

  connectedCallback() {
    onPress(this, ".extra", ({ value }) => sitting.wait && sitting.move(sitting.wait, value));
    // It names its beat, so that a press that comes late does not end the next one.
    onPress(this, ".skip", ({ value }) => {
      sitting.order({ type: "skip", move: value ? { seat: -1, prompt: Number(value), kind: "skip" } : undefined });
      return sitting.settled();
    });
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
    this.#veil(room);
    if (match !== this.#told) this.#tell(match, table);
    if (!table.isConnected) find(this, ".table").replaceWith(table);
    table.hidden = paused;
    const prompt = table.show(match);
    find(this, ".unsaved").hidden = !match.unsaved;
    const staged = Boolean(prompt.staged) && !paused;
    find(this, ".prompt").hidden = over || staged;
    if (staged) this.#clock.show(undefined, false);
    else this.#ask(match, room, paused ? { topic: t("screen.paused"), whose: "" } : prompt);
    this.#showTeams(room);
    this.#box.show(match, over ? undefined : prompt.field);
    this.#sheet.show(match);
    this.#ballot.show(match, prompt.question ?? "");
    this.#results.show(match, room, table.epilogue);
    if (fresh && this.#box.hidden && this.#sheet.hidden && !over) find(this, ".topic").focus();
    stayAwake();
  }

  #begin() {
    this.#box.reset();
    this.#forgetNews();
    scrollTo(0, 0);
  }

  #forgetNews() {
    for (const news of this.querySelectorAll(".news")) news.replaceChildren();
  }

  /**
   * News is told once, so it cannot be told again without a word that has since been hidden.
   * @param {Lobby} room
   */
  #veil({ hidden = 0, unsafe = false }) {
    const veiling = `${hidden} ${unsafe}`;
    if (veiling !== this.#veiling) this.#forgetNews();
    this.#veiling = veiling;
  }

  /**
   * Shows the team that this device is to move for, or else those that its people are in.
   * @param {Lobby} room
   */
  #showTeams(room) {
    const seats = sitting.wait ? [sitting.wait.seat] : room.public ? sitting.seats : [];
    const teams = teamsOf(room).filter(({ members }) => members.some(({ seat }) => seats.includes(seat)));
    const tags = teams.map((team) => teamTag(team, room));
    fill(find(this, ".team-tags"), tags);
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
      .map((line) => ({ line, text: table.retell?.(line, match) ?? sentenceOf(line) }))
      .filter(({ text }) => text)
      .slice(-linesShown);
    if (!told.length) return;
    for (const news of this.querySelectorAll(".news")) {
      news.replaceChildren(...told.map(({ line, text }) => make("p", line.tone ?? "", text, ...marks(line))));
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
    say(find(this, ".cue"), wait && !polled ? cue(wait.seat, room) : "");
    // The next turn is announced only once the keys count again.
    say(find(this, ".whose span"), match.holding ? "" : whose);
    const watching = !seats.length && room.you.members.length > 0;
    say(find(this, ".aside"), watching ? t("room.watching") : aside);
    find(this, ".prompt").classList.toggle("mine", Boolean(wait));
    Object.assign(find(this, ".extra"), { hidden: !extra || !wait, value: extra?.kind });
    say(find(this, ".extra"), extra?.label ?? "");
    const skip = find(this, ".skip");
    const beat = match.waits?.find(({ seat }) => seat < 0);
    Object.assign(skip, { hidden: !match.canSkip || !room.you.host, value: beat?.prompt ?? "" });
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
 * Calls whoever is to move. A phone that is shared is told whom to be passed to; a local table's prompt says so already.
 * @param {number} seat
 * @param {Lobby} room
 */
function cue(seat, room) {
  if (sitting.seats.length === 1) return t("room.yourTurn");
  const names = sitting.own.filter((member) => member.seat === seat).map(({ name }) => name);
  return room.public && names.length ? t("room.yourTurnNamed", { name: list(names) }) : "";
}

/**
 * Returns an empty mark for each answer that a sentence quotes, so that the host can hide it.
 * @param {Text} text
 * @returns {HTMLElement[]}
 */
function marks({ blanks }) {
  return Object.entries(blanks ?? {}).flatMap(([name, value]) => {
    if (typeof value !== "string") return marks(Object(value));
    const mark = make("span", "");
    mark.dataset.answer = value;
    return name === "typed" || name === "word" ? [mark] : [];
  });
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
