// <categorias-table>: the parrot, the players at their stalls, and the words said.

import { find, make, replay, verbatim } from "../dom.js";
import { fill, say } from "../draw.js";
import { fit } from "../room/fit.js";
import { absence, crewBadges, labelled, seatHue, seatParts } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { n, t } from "../texts.js";
import { Leftovers } from "./leftovers.js";
import { parrot } from "./parrot.js";

/** @import { CategoriasView, Line, Update } from "../wire.js" */
/** @import { Prompt } from "../room/tables.js" */

class Categorias extends HTMLElement {
  /** @type {Update | undefined} the latest that the parrot has heard */
  #heard;
  #number = -1;
  epilogue = new Leftovers();

  connectedCallback() {
    this.innerHTML ||= `<div class="fair"><div class="hub">${parrot}<div class="speech"><div><p translate="no"></p></div></div></div>
      <ol class="ring" aria-label="${t("screen.players")}"></ol></div>
      <div class="said field"><h2></h2><ul class="chips"></ul></div>`;
  }

  /**
   * @param {Update} match
   * @returns {Prompt}
   */
  show(match) {
    const view = /** @type {CategoriasView} */ (match.view);
    const seats = match.players.map((_, seat) => place(match, view, seat));
    fill(find(this, "ol"), seats);
    if (sitting.screen) fit(find(this, "ol"));
    if (match !== this.#heard) this.#squawk(match, view);
    this.#list(view);
    this.epilogue.show(view);
    this.#number = match.number;
    const polled = sitting.wait?.kind === "vote";
    const stillIn = sitting.seats.some((seat) => view.lives[seat] > 0);
    const fault = view.out?.find(({ seat }) => sitting.seats.includes(seat));
    return {
      topic: view.category,
      whose: whose(view),
      aside:
        fault && !stillIn && sitting.seats.length === 1
          ? t("room.youAreOut", { why: t(`screen.out.${fault.reason}`) })
          : "",
      field: stillIn ? { label: t("room.yourWord") } : undefined,
      question: t(polled ? "screen.vote" : "room.appealAsk", {
        name: sitting.name(sitting.wait?.seat ?? -1),
        word: view.appeal?.word ?? "",
      }),
      extra: extra(view),
      polled,
    };
  }

  /**
   * The category is the heading, so only a change of it is news.
   * @param {Line} line
   * @param {Update} match
   */
  retell({ key, blanks }, { number }) {
    if (key !== "categorias.drawn") return undefined;
    return number === this.#number ? sitting.word({ key: "room.newCategory", blanks }) : "";
  }

  /** @param {Update} match */
  contenders(match) {
    return /** @type {CategoriasView} */ (match.view).lives.flatMap((lives, seat) => (lives > 0 ? [seat] : []));
  }

  /**
   * @param {Update} match
   * @param {CategoriasView} view
   */
  #squawk(match, { appeal, said }) {
    const hub = find(this, ".hub");
    const faulted = match.lines?.filter(({ tone }) => tone === "good" || tone === "bad").pop()?.tone === "bad";
    const last = said.at(-1)?.word;
    let [mood, words] = last ? ["right", last] : ["ready", t("show.parrot.ready")];
    if (faulted) [mood, words] = ["wrong", t("show.parrot.wrong")];
    if (appeal) [mood, words] = ["doubt", `${appeal.word}?`];
    if (match.result?.winners.length) [mood, words] = ["won", t("show.parrot.won")];
    this.#heard = match;
    const speech = find(hub, "p");
    if (appeal) speech.dataset.answer = appeal.word;
    else delete speech.dataset.answer;
    if (speech.textContent === words && !faulted) return;
    hub.dataset.mood = mood;
    say(speech, words);
    fit(find(hub, ".speech div"));
    replay(hub, "speaks");
  }

  /** @param {CategoriasView} view */
  #list({ said, saidCount, category }) {
    find(this, ".said").hidden = saidCount === 0;
    say(find(this, "h2"), n("room.said", saidCount, { category }));
    const chips = said.map(({ word, seat }) => {
      const chip = make("li", `chip ${seatHue(seat)}`, word);
      chip.title = sitting.name(seat);
      chip.dataset.answer = word;
      return verbatim(chip);
    });
    if (saidCount > said.length) chips.unshift(make("li", "chip", t("room.more", { n: saidCount - said.length })));
    fill(find(this, ".said ul"), chips.reverse());
  }
}

/** @param {CategoriasView} view */
function extra({ canRedraw, challenge }) {
  if (challenge) return { kind: "challenge", label: t("categorias.challenge", { word: challenge.word }) };
  return canRedraw ? { kind: "redraw", label: t("categorias.redraw") } : undefined;
}

/** @param {CategoriasView} view */
function whose({ appeal, turn }) {
  if (!appeal) return sitting.turnOf(turn);
  return t(appeal.voting ? "room.voting" : "room.mayAppeal", { name: sitting.name(appeal.seat) });
}

/**
 * @param {Update} match
 * @param {CategoriasView} view
 * @param {number} seat
 */
function place({ players, holding, result }, view, seat) {
  const fault = view.out?.find((one) => one.seat === seat);
  const vote = view.appeal?.votes?.find((one) => one.seat === seat && !one.silent);
  const won = result?.winners.includes(seat);
  const now = seat === view.turn && !holding;
  const state =
    (fault && t(`screen.out.${fault.reason}`)) ||
    (won && t("room.won")) ||
    (vote && t(vote.yes ? "room.voteYes" : "room.voteNo")) ||
    absence(seat) ||
    (seat === view.next && !holding ? t("screen.next") : "");
  const [badge, name, ...marks] = seatParts(players[seat], seat, players[seat].points);
  const stall = make("div", "stall", name);
  const item = make("li", `${seatHue(seat)} ${fault ? "out" : now || won ? "now" : ""}`, badge, stall, ...marks);
  if (view.maxLives > 1 && !fault) {
    const lives = view.lives[seat];
    const hearts = make("span", "lives", lives > 3 ? `♥\ufe0e×${lives}` : "♥\ufe0e".repeat(lives));
    stall.append(labelled(hearts, n("room.lives", lives)));
  }
  stall.append(
    crewBadges(seat) ?? "",
    make("small", "state", make("span", "visually-hidden", fault ? `${t("room.out")} ` : ""), state),
  );
  if (now) item.setAttribute("aria-current", "true");
  return item;
}

customElements.define("categorias-table", Categorias);
