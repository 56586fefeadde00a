// <categorias-table>: the ring of players, and the words said.

import { find, make, replay, verbatim } from "../dom.js";
import { fill, say } from "../draw.js";
import { absence, seatHue, seatParts } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { n, t } from "../texts.js";
import { Leftovers } from "./leftovers.js";

/** @import { CategoriasView, Line, Update } from "../wire.js" */
/** @import { Prompt } from "../room/tables.js" */

class Categorias extends HTMLElement {
  /** How far the pointer has gone round, in turns. It never goes back. */
  #spun = 0;
  #number = -1;
  epilogue = new Leftovers();

  connectedCallback() {
    this.innerHTML ||= `<div class="ring"><div class="hub" translate="no"><i></i><p></p></div><ol aria-label="${t("screen.players")}"></ol></div>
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
    this.#point(match, view);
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

  /**
   * @param {Update} match
   * @param {CategoriasView} view
   */
  #point({ players, result, holding }, view) {
    const seat = result?.winners[0] ?? view.turn;
    if (!holding || result) this.#spun = Math.ceil(this.#spun - seat / players.length - 1e-6) + seat / players.length;
    find(this, ".hub i").style.rotate = `${this.#spun}turn`;
    const word = view.appeal ? `${view.appeal.word}?` : (view.said.at(-1)?.word ?? "?");
    const hub = find(this, ".hub p");
    if (hub.textContent !== word) replay(hub, "pop");
    say(hub, word);
    const widest = Math.max(...(word.match(/[^ -]*[ -]?/g) ?? []).map((part) => ems(part, hub)));
    hub.style.setProperty("--ems", String(Math.max(ems(word, hub) / 2.4, widest)));
  }

  /** @param {CategoriasView} view */
  #list({ said, saidCount, category }) {
    find(this, ".said").hidden = saidCount === 0;
    say(find(this, "h2"), n("room.said", saidCount, { category }));
    const chips = said.map(({ word, seat }) => {
      const chip = make("li", `chip ${seatHue(seat)}`, word);
      chip.title = sitting.name(seat);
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
  if (!appeal) return t("common.turn", { name: sitting.name(turn) });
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
  const item = make(
    "li",
    fault ? "out" : now || won ? "now" : "",
    ...seatParts(players[seat], seat, players[seat].points),
  );
  if (view.maxLives > 1 && !fault) {
    const lives = view.lives[seat];
    const hearts = make("span", "lives", lives > 3 ? `♥\ufe0e×${lives}` : "♥\ufe0e".repeat(lives));
    hearts.setAttribute("role", "img");
    hearts.setAttribute("aria-label", n("room.lives", lives));
    item.append(hearts);
  }
  item.append(make("small", "state", make("span", "visually-hidden", fault ? `${t("room.out")} ` : ""), state));
  if (now) item.setAttribute("aria-current", "true");
  // The first seat is on the left, so that two players face each other across the screen.
  const angle = (2 * Math.PI * seat) / players.length;
  item.style.setProperty("--x", (-Math.cos(angle)).toFixed(3));
  item.style.setProperty("--y", (-Math.sin(angle)).toFixed(3));
  return item;
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * Returns the width of a text in an element's font, which differs from one device to another.
 * @param {string} text
 * @param {Element} element
 */
function ems(text, element) {
  const { fontWeight, fontFamily } = getComputedStyle(element);
  ruler.font = `${fontWeight} 100px ${fontFamily}`;
  return ruler.measureText(text).width / 100;
}

customElements.define("categorias-table", Categorias);
