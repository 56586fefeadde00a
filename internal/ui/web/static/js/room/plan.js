// <room-plan>: the next game, for those who do not choose it.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { t } from "../texts.js";
import { sitting } from "./sitting.js";

/** @import { CategoriasOptions, ForcaOptions, Lobby } from "../wire.js" */
/** @typedef {Partial<CategoriasOptions & ForcaOptions>} Options those of any game */

/** @type {Record<string, string>} */
const rules = { categorias: "categorias.rules", adivinhacao: "adivinhacao.rules", forca: "forca.rules" };
/** @type {Record<string, number>} */
const tries = { facil: 15, medio: 10, dificil: 5 };

/** @param {string} game */
export const rulesOf = (game) => t(rules[game]);

/** @param {Lobby} room */
export const optionsOf = (room) => /** @type {Options} */ (room.options ?? {});

/** @param {Lobby} room */
export const pickedIn = (room) => room.categories.filter(({ id }) => optionsOf(room).categories?.includes(id));

/**
 * @param {string} game
 * @param {string} difficulty
 */
export function difficultyName(game, difficulty) {
  const level = t(`common.level.${difficulty}`);
  return game === "adivinhacao" ? t("adivinhacao.difficulty", { level, n: tries[difficulty] }) : level;
}

class Plan extends HTMLElement {
  connectedCallback() {
    sitting.on("room", (room) => this.#show(room));
  }

  /** @param {Lobby} room */
  #show(room) {
    const { mode, difficulty, seconds, maxErrors, setter, kids, typos, appeals, lives = 1 } = optionsOf(room);
    const facts = [
      mode && t(`categorias.mode.${mode}`),
      difficulty && difficultyName(room.game, difficulty),
      seconds && t("room.secondsShort", { n: seconds }),
      maxErrors && `${t("screen.maxErrors")}: ${maxErrors}`,
      setter && t("screen.setter"),
      kids && t("categorias.rule.kids"),
      typos && t("categorias.rule.typos"),
      appeals && t("categorias.appeal"),
      lives > 1 && t("categorias.rule.livesCount", { n: lives }),
      ...pickedIn(room).map(({ name }) => name),
    ];
    this.hidden = room.you.host;
    find(this, "img").setAttribute("src", `/static/img/home/${room.game}.svg`);
    say(find(this, "h2"), t(`common.game.${room.game}`));
    const chips = facts.filter(Boolean).map((fact) => make("li", "chip", String(fact)));
    fill(find(this, ".chips"), chips);
    say(find(this, ".rules"), rulesOf(room.game));
    say(find(this, ".awaiting"), sitting.awaiting);
  }
}

customElements.define("room-plan", Plan);
