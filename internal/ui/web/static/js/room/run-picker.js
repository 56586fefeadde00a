// <run-picker>: starts a championship, of the games that the room offers or of the host's own choice.

import { find, make } from "../dom.js";
import { fill, object, onPress, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { list, t } from "../texts.js";
import { limits } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Settings } from "./settings.js" */

/** @param {string} game */
const title = (game) => t(`common.game.${game}`);

class RunPicker extends HTMLElement {
  /** @type {HTMLDialogElement} */
  #dialog = find(this, "dialog");
  /** @type {string[]} */
  #games = [];

  connectedCallback() {
    onPress(this, ".offer .primary", () => this.#start(find(this, ".offer")));
    onPress(this, ".choose", () => this.#open());
    onPress(this, ".more button", ({ value }) => this.#set([...this.#games, value]));
    onPress(this, ".order button", ({ value }) => {
      this.#set(this.#games.filter((_, at) => at !== Number(value)));
      find(this, "#run-title").focus({ preventScroll: true });
    });
    onPress(this, "dialog .go", () => this.#start(this.#dialog, this.#games));
    sitting.watchRoom(({ you, offeredRun = [] }) => {
      this.hidden = !you.host;
      if (this.hidden) this.#dialog.close();
      say(find(this, ".about"), t("room.run.about", { games: list(offeredRun.map(title)) }));
      object(find(this, ".offer"), "");
    });
  }

  #open() {
    const offered = sitting.room?.offeredRun ?? [];
    this.#set(recall("run", offered).filter((game) => offered.includes(game)));
    this.#dialog.showModal();
  }

  /** @param {string[]} games */
  #set(games) {
    const full = games.length > limits.run;
    object(this.#dialog, full ? t("refusal.run", { value: limits.run }) : "");
    if (full) return;
    this.#games = games;
    const rows = games.map((game, at) => {
      const drop = Object.assign(make("button", "small quiet", t("room.run.drop")), { value: String(at) });
      drop.setAttribute("aria-label", t("room.run.dropGame", { game: title(game), n: at + 1 }));
      return make("li", "", make("b", "", title(game)), drop);
    });
    fill(find(this, ".order"), rows);
  }

  /**
   * @param {Element} form where to say what is wrong
   * @param {string[]} [games]
   */
  async #start(form, games) {
    // The room would take an empty run for the one that it offers.
    if (games?.length === 0) return object(form, t("refusal.run", { value: limits.run }));
    const settings = /** @type {Settings} */ (find(document, "room-settings"));
    const trouble = await settings.launch({ type: "championship", games });
    object(form, trouble);
    if (games && !trouble) remember("run", games);
  }
}

customElements.define("run-picker", RunPicker);
