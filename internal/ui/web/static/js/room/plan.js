// <room-plan>: the next game, for those who do not choose it.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { refusal, t, word } from "../texts.js";
import { gameNamed } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Category, Lobby, Setting } from "../wire.js" */
/** @typedef {Record<string, unknown>} Options by their settings' keys */

/** @param {Lobby} room */
export const optionsOf = (room) => /** @type {Options} */ (room.options ?? {});

/** @type {(setting: Setting, options: Options) => import("../wire.js").Choice | undefined} */
export const chosen = ({ key, choices }, options) => choices?.find(({ value }) => value === options[key]);

/** Returns the game's setting that picks categories, if it has one. @param {Lobby} room */
export const listsOf = (room) => gameNamed(room.game).settings.find(({ kind }) => kind === "categories");

/** Returns the game's choice that seats one person against bots, if it has one. @param {Lobby} room */
export function soloOf(room) {
  for (const setting of gameNamed(room.game).settings) {
    const choice = setting.choices?.find(({ solo }) => solo);
    if (choice) return { setting, value: choice.value };
  }
  return undefined;
}

/** The owner's own words are stored under one name in every language. @param {Category} category */
export const titleOf = ({ id, name }) => (id === "minhas-palavras" ? t("forca.mine") : name);

/** @param {Lobby} room */
export function pickedIn(room) {
  const ids = /** @type {string[] | undefined} */ (optionsOf(room)[listsOf(room)?.key ?? ""]);
  return room.categories.filter(({ id }) => ids?.includes(id));
}

/** @param {Lobby} room */
const titlesOf = (room) => gameNamed(room.game).settings.find(({ kind }) => kind === "titles");

/** Returns what the game's setting of the kind "titles" holds, if it has one. @param {Lobby} room */
export function titlesIn(room) {
  const setting = titlesOf(room);
  const chosen = /** @type {string[] | undefined} */ (setting && optionsOf(room)[setting.key]);
  return chosen?.length ? chosen : /** @type {string[]} */ (setting?.default ?? []);
}

/** @type {(room: Lobby, title: string) => string} */
export const nameOfTitle = (room, title) =>
  titleOf(room.categories.find(({ id }) => id === title) ?? { id: "", name: title });

/**
 * Returns the options that put some lists in play: in place of the picked categories, or after the titles.
 * @param {Lobby} room
 * @param {string[]} ids
 * @returns {Options}
 */
export function playingWith(room, ids) {
  const [lists, titles] = [listsOf(room), titlesOf(room)];
  if (lists) return { [lists.key]: ids };
  return titles ? { [titles.key]: [...new Set([...titlesIn(room), ...ids])] } : {};
}

/**
 * Returns a setting in a few words, or "" if it is not worth any.
 * @param {Setting} setting
 * @param {Options} options
 */
function brief(setting, options) {
  const value = options[setting.key];
  if (!value) return "";
  if (setting.kind === "seconds") return t("room.secondsShort", { n: Number(value) });
  if (setting.kind === "letters") return `${t(setting.label)}: ${value}`;
  if (setting.kind === "switch") return t(setting.label);
  if (setting.kind !== "number") return word(chosen(setting, options)?.label);
  if (!setting.brief) return `${t(setting.label)}: ${value}`;
  return value === setting.default ? "" : word({ key: setting.brief, blanks: { n: value } });
}

class Plan extends HTMLElement {
  connectedCallback() {
    sitting.on("room", (room) => this.#show(room));
  }

  /** @param {Lobby} room */
  #show(room) {
    const game = gameNamed(room.game);
    this.hidden = room.you.host;
    find(this, "img").setAttribute("src", game.picture);
    say(find(this, "h2"), t(`common.game.${room.game}`));
    const settings = [...game.settings].sort((a, b) => Number("brief" in a) - Number("brief" in b));
    const facts = [...settings.map((one) => brief(one, optionsOf(room))), ...pickedIn(room).map(titleOf)];
    facts.unshift(...titlesIn(room).map((title) => nameOfTitle(room, title)));
    const chips = facts.filter(Boolean).map((fact) => make("li", "chip", fact));
    fill(find(this, ".chips"), chips);
    say(find(this, ".rules"), t(game.help));
    say(find(this, ".obstacle"), room.obstacle ? refusal(room.obstacle) : "");
    say(find(this, ".awaiting"), sitting.awaiting);
  }
}

customElements.define("room-plan", Plan);
