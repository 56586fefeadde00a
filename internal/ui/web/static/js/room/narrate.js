// Puts a match's news into sentences.

import { n, t } from "../texts.js";
import { sitting } from "./sitting.js";

/** @import { AdivinhacaoEvent, CategoriasEvent, ForcaEvent, Update } from "../wire.js" */
/** @typedef {[tone: "good" | "bad" | "plain", text: string]} Line */

const linesShown = 3;
const alike = new Intl.Collator("pt", { sensitivity: "base", ignorePunctuation: true });

/**
 * @param {Update} match
 * @param {string} category that of Categorias before this news, which may draw another
 * @returns {Line[]}
 */
export function narrate({ game, news = [] }, category) {
  let current = category;
  const lines = news.flatMap((unknown) => {
    const event = /** @type {CategoriasEvent & AdivinhacaoEvent & ForcaEvent} */ (unknown);
    if (game !== "categorias") return game === "forca" ? forca(event) : adivinhacao(event);
    const told = categorias(event, current);
    current = event.name ?? current;
    return told;
  });
  // Skipping the bots brings the rest of a match at once.
  return lines.slice(-linesShown);
}

/**
 * @param {CategoriasEvent} event
 * @param {string} category
 * @returns {Line[]}
 */
function categorias(event, category) {
  const { seat, word = "", typed = "", points = 0, lives = 0, by = 0 } = event;
  const blanks = { name: sitting.name(seat), by: sitting.name(by), word, typed, points, category };
  switch (event.kind) {
    case "drawn":
      return category ? [["plain", t("room.newCategory", { category: event.name ?? "" })]] : [];
    case "accepted":
      return [["good", t(acceptedKey(event), blanks)]];
    case "doubted":
      return [["bad", t("categorias.doubted", blanks)]];
    case "appealed":
      return [["plain", t("categorias.appealed", blanks)]];
    case "faulted": {
      const otherName = event.reason === "repeated" && alike.compare(typed, word) !== 0;
      return [
        ["bad", t(otherName ? "categorias.repeatedAs" : `categorias.fault.${event.reason}`, blanks)],
        ["bad", lives ? n("categorias.lives", lives, blanks) : t("categorias.out", blanks)],
      ];
    }
  }
  return [];
}

/** @param {CategoriasEvent} event */
function acceptedKey({ contested, points, slip, typed }) {
  if (contested) return points ? "categorias.acceptedVote" : "categorias.acceptedAlone";
  if (slip) return "categorias.acceptedSlip";
  return typed ? "categorias.acceptedAs" : "categorias.accepted";
}

/**
 * While everyone guesses at once, a player who is still looking is told only of her own search.
 * @param {AdivinhacaoEvent} event
 * @returns {Line[]}
 */
function adivinhacao({ kind, seat, clue, guess = 0, points = 0, secret = 0 }) {
  const own = sitting.seats.includes(seat);
  if (kind === "missed") return own ? [["plain", `${guess}? ${t(`adivinhacao.clue.${clue}`)}`]] : [];
  if (kind === "dealt" || (!own && sitting.seats.length > 0 && sitting.room?.public)) return [];
  const text = t(`adivinhacao.${kind}`, { points, secret });
  return [
    [kind === "found" ? "good" : "bad", own && sitting.seats.length === 1 ? text : `${sitting.name(seat)}: ${text}`],
  ];
}

/**
 * @param {ForcaEvent} event
 * @returns {Line[]}
 */
function forca({ kind, seat, letter = "", word = "", places = 0, points = 0 }) {
  const name = sitting.name(seat);
  const blanks = { name, letter, points, word: word.toUpperCase() };
  switch (kind) {
    case "asked":
      return [];
    case "drawn":
      return name ? [["plain", t("forca.set", blanks)]] : [];
    case "hit":
      return [["good", `${name}: ${n("forca.hit", places, blanks)}`]];
    case "missed":
      return [["bad", `${name}: ${t(letter ? "forca.missed" : "forca.missedWord", blanks)}`]];
    case "silent":
      return [["plain", t("forca.silent", blanks)]];
    case "saved":
      return [["good", `${name}: ${t("forca.saved", blanks)}`]];
  }
  /** @type {Line[]} */
  const lines = kind === "abandoned" ? [["plain", t("forca.abandoned")]] : [];
  if (word) lines.push(["bad", t("forca.revealed", blanks)]);
  if (points) lines.push(["good", t("forca.setterScores", blanks)]);
  return lines;
}
