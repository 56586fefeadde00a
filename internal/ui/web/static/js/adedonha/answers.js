// <adedonha-answers>: one column's answers, a card each. They arrive one by one, and a vote brings back only its own.

import { find, make, replay, verbatim } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { seatBadge } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { list, n, t } from "../texts.js";
import { cue, pop, still } from "./cues.js";
import { button, elapsed, isOwn, isShared } from "./parts.js";

/** @import { AdedonhaAnswer } from "../wire.js" */
/** @import { Moment } from "./parts.js" */

/** The cards of a reveal come this far apart, or closer if they would take over `dealMs`. */
const cardMs = 600;
const dealMs = 6000;
const verdictMs = 1200;
/** Sounds any closer would be a buzz. */
const soundMs = 200;
const mostFaces = 5;
const mostNames = 3;
/** Past the first number of cards a TV leaves the names out, and past the second all but the words. */
const [many, throng] = [12, 32];

/** The verdicts that each phase is about, if not all. @type {Record<string, string[] | undefined>} */
const featured = { vote: ["doubtful"], verdict: ["upheld", "refused"] };

export class Answers extends HTMLElement {
  #key = "";
  /** @type {Map<number, HTMLElement>} by the answer's index */
  #cards = new Map();

  constructor() {
    super();
    // Its one refusal is that someone was quicker, which the card shows.
    onPress(this, ".doubt", ({ value: text }) => {
      const { wait } = sitting;
      return (
        wait && sitting.attempt({ type: "move", move: { seat: wait.seat, prompt: wait.prompt, kind: "doubt", text } })
      );
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { view, wait, round } = moment;
    const { answers = [] } = view;
    const key = `${round} ${view.column} ${view.phase}`;
    if (key !== this.#key) this.#deal(moment);
    for (const [at, card] of this.#cards) {
      const answer = answers[at];
      const challenged = key === this.#key && answer.verdict === "doubtful" && card.dataset.verdict === "passed";
      paint(card, answer);
      const doubt = find(card, ".doubt");
      doubt.hidden = wait?.kind !== "doubt" || answer.verdict !== "passed" || answer.seats.every(isOwn);
      if (!challenged) continue;
      replay(find(card, ".stamp"), "shake");
      if (isShared() || answer.seats.some(isOwn)) cue("turn", 0);
    }
    this.#key = key;
  }

  /** @param {Moment} moment */
  #deal({ view, beat }) {
    const { answers = [], phase } = view;
    const mine = (/** @type {number} */ at) => Number(answers[at].seats.some(isOwn));
    const shown = [...answers.keys()]
      .filter((at) => featured[phase]?.includes(answers[at].verdict) ?? true)
      .sort((a, b) => mine(b) - mine(a));
    const allMs = still() || phase === "vote" ? 0 : phase === "verdict" ? verdictMs : dealMs;
    const stepMs = Math.min(cardMs, allMs / shown.length);
    const gone = elapsed(beat);
    let heardAt = -Infinity;
    this.#cards.clear();
    for (const [place, at] of shown.entries()) {
      const due = place * stepMs - gone;
      const card = blankCard(at + 1);
      card.style.setProperty("--due", `${due}ms`);
      this.#cards.set(at, card);
      if (phase === "vote" || due - heardAt < soundMs || !(isShared() || mine(at))) continue;
      heardAt = due;
      cue(["wrong", "refused"].includes(answers[at].verdict) ? "wrong" : mine(at) ? "right" : pop(place), due);
    }
    const cards = make("ol", "cards", ...this.#cards.values());
    cards.classList.toggle("many", shown.length > many);
    cards.classList.toggle("throng", shown.length > throng);
    this.replaceChildren(shown.length ? cards : make("p", "none", t("adedonha.board.noAnswers")));
  }
}

/** @param {number} number */
function blankCard(number) {
  const who = make("span", "who", make("span", "faces"), verbatim(make("span", "names")));
  const said = make("div", "entry", verbatim(make("b", "word")), make("small", "note"), who);
  const doubt = Object.assign(button("doubt small", t("adedonha.board.doubt")), { value: String(number) });
  return make("li", "", said, doubt, make("strong", "stamp"));
}

/**
 * @param {HTMLElement} card
 * @param {AdedonhaAnswer} answer
 */
function paint(card, answer) {
  const { word, verdict, points = 0 } = answer;
  const seats = [...answer.seats].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  card.dataset.verdict = verdict;
  card.classList.toggle("mine", isOwn(seats[0]));
  card.classList.toggle("sole", seats.length === 1);
  say(find(card, ".word"), word);
  find(card, ".word").dataset.answer = word;
  say(find(card, ".note"), noteOn(answer));
  const faces = seats.slice(0, mostFaces).map((seat) => seatBadge(seat));
  if (seats.length > mostFaces) faces.push(make("small", "more", `×${seats.length}`));
  fill(find(card, ".faces"), faces);
  const names = seats.map((seat) => sitting.name(seat));
  if (names.length > mostNames) names.splice(2, Infinity, t("adedonha.board.others", { n: names.length - 2 }));
  say(find(card, ".names"), list(names));
  const stamp = find(card, ".stamp");
  say(stamp, verdict === "doubtful" ? "?" : points ? `+${points}` : "0");
  stamp.setAttribute("role", "img");
  stamp.setAttribute(
    "aria-label",
    verdict === "doubtful" ? t("adedonha.verdict.doubtful") : n("common.points", points),
  );
  find(card, ".doubt").setAttribute("aria-label", t("adedonha.board.doubtOf", { word }));
}

/** @param {AdedonhaAnswer} answer */
function noteOn({ verdict, also, doubted, points, yes = 0, no = 0 }) {
  if (verdict === "passed") return also ? `= ${also.join(", ")}` : "";
  if (verdict === "doubtful") return doubted ? t("adedonha.board.doubted") : "";
  if (verdict !== "upheld") return t(`adedonha.verdict.${verdict}`, { yes, no });
  if (!points) return t("adedonha.unpaid");
  return t(yes + no ? "adedonha.board.upheld" : "adedonha.board.unopposed", { yes, no });
}

customElements.define("adedonha-answers", Answers);
