// <room-match>: what every game has: whose turn it is, the clock, the field and the news, beside the game's table.

import { find, make, replay } from "../dom.js";
import { onPress, say } from "../draw.js";
import { t } from "../texts.js";
import { narrate } from "./narrate.js";
import { call, sound, stayAwake } from "./signals.js";
import { sitting } from "./sitting.js";
import { tableOf } from "./tables.js";
import "./answer-box.js";
import "./ballot.js";
import "./clock.js";
import "./results.js";

/** @import { Lobby, Update } from "../wire.js" */
/** @import { Prompt } from "./tables.js" */

export class Match extends HTMLElement {
  #box = /** @type {import("./answer-box.js").AnswerBox} */ (find(this, "answer-box"));
  #ballot = /** @type {import("./ballot.js").Ballot} */ (find(this, "word-ballot"));
  #clock = /** @type {import("./clock.js").Clock} */ (find(this, "turn-clock"));
  #results = /** @type {import("./results.js").Results} */ (find(this, "room-results"));
  /** @type {Update | undefined} the latest whose news was told */
  #told;

  connectedCallback() {
    onPress(this, ".redraw", () => sitting.wait && sitting.move(sitting.wait, "redraw"));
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
    if (match !== this.#told) this.#tell(match, fresh);
    if (!table.isConnected) find(this, ".table").replaceWith(table);
    table.hidden = paused;
    const prompt = table.show(match);
    find(this, ".unsaved").hidden = !match.unsaved;
    find(this, ".prompt").hidden = over;
    this.#ask(match, room, paused ? { topic: t("screen.paused"), whose: "" } : prompt);
    this.#box.show(match, over ? undefined : prompt.field);
    this.#ballot.show(match);
    this.#results.show(match, room, table.epilogue);
    if (fresh && this.#box.hidden && !over) find(this, ".topic").focus();
    stayAwake();
  }

  #begin() {
    this.#box.reset();
    for (const news of this.querySelectorAll(".news")) news.replaceChildren();
    scrollTo(0, 0);
  }

  /**
   * @param {Update} match
   * @param {boolean} fresh
   */
  #tell(match, fresh) {
    const before = /** @type {{category?: string} | undefined} */ (fresh ? undefined : this.#told?.view);
    const lines = narrate(match, before?.category ?? "");
    this.#told = match;
    sound(match, (seat) => sitting.screen || !sitting.room?.public || sitting.seats.includes(seat));
    if (!lines.length) return;
    for (const news of this.querySelectorAll(".news")) {
      news.replaceChildren(...lines.map(([tone, text]) => make("p", tone, text)));
    }
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   * @param {Prompt} prompt
   */
  #ask(match, room, { topic, whose, aside = "", canRedraw }) {
    const { wait, seats } = sitting;
    const heading = find(this, ".topic");
    if (heading.textContent !== topic) replay(heading, "pop");
    say(heading, topic);
    heading.classList.toggle("long", topic.length > 18);
    say(find(this, ".cue"), wait && seats.length === 1 && wait.kind !== "vote" ? t("room.yourTurn") : "");
    // The next turn is announced only once the keys count again.
    say(find(this, ".whose span"), match.holding ? "" : whose);
    const watching = !seats.length && room.you.members.length > 0;
    say(find(this, ".aside"), watching ? t("room.watching") : aside);
    find(this, ".prompt").classList.toggle("mine", Boolean(wait));
    find(this, ".redraw").hidden = !canRedraw || !wait;
    find(this, "[data-send=skip]").hidden = !match.canSkip || !room.you.host;
    const resume = find(this, "[data-send=resume]");
    const pausing = resume.hidden;
    resume.hidden = !match.paused || !room.you.host;
    if (pausing && !resume.hidden) resume.focus();
    this.#clock.show(wait ?? match.waits?.[0], Boolean(wait) || sitting.screen);
    call(wait ? `${match.number} ${wait.seat} ${wait.kind}` : "");
  }
}

customElements.define("room-match", Match);
