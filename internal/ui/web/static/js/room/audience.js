// <room-audience>: the buttons that react and, for those who can no longer win, that say who will.

import { find, make } from "../dom.js";
import { fill, onPress } from "../draw.js";
import { t } from "../texts.js";
import { figure, nameTag, reactions } from "./figures.js";
import { seatBadge } from "./seats.js";
import { sitting } from "./sitting.js";
import { tableOf } from "./tables.js";

class Audience extends HTMLElement {
  /** @type {number[]} this device's members who may pick */
  #pickers = [];

  connectedCallback() {
    this.innerHTML = `<fieldset class="pick"><legend>${t("show.pick")}</legend><div></div></fieldset>
      <fieldset class="reactions" aria-label="${t("show.react")}"></fieldset>`;
    for (const value of reactions) {
      const button = make("button", "quiet", figure(value));
      Object.assign(button, { type: "button", value, title: t(`show.reaction.${value}`) });
      button.setAttribute("aria-label", button.title);
      find(this, ".reactions").append(button);
    }
    // A button that took the focus would close a phone's keyboard.
    this.addEventListener("mousedown", (event) => event.preventDefault());
    onPress(this, ".reactions button", ({ value }) => sitting.send({ type: "react", reaction: value }));
    onPress(this, ".pick button", ({ value }) => {
      for (const member of this.#pickers) sitting.order({ type: "pick", member, seat: Number(value) });
    });
    sitting.watch(this.#show);
  }

  #show = () => {
    const { room, match, scene } = sitting;
    this.hidden = scene !== "match" || !match || !room?.public;
    if (this.hidden || !room || !match) return;
    const contenders = tableOf(match.game, this.#show)?.contenders?.(match) ?? [...match.players.keys()];
    const own = room.members.filter(({ id }) => room.you.members.includes(id));
    const out = own.filter(({ seat }) => !contenders.includes(seat));
    this.#pickers = out.map(({ id }) => id);
    this.classList.toggle("idle", !sitting.wait && (Boolean(match.result) || out.length === own.length));
    const picking = !match.result && out.length > 0 && contenders.length > 1;
    find(this, ".pick").hidden = !picking;
    if (!picking) return;
    const row = find(this, ".pick div");
    const buttons = contenders.map((seat) => {
      const button = make("button", "", seatBadge(seat), nameTag(sitting.name(seat)));
      button.setAttribute("aria-pressed", String(seat === out[0].pick));
      return Object.assign(button, { type: "button", value: seat });
    });
    const focused = [...row.children].findIndex((button) => button.matches(":focus"));
    fill(row, buttons);
    /** @type {HTMLElement | undefined} */ (row.children[focused])?.focus();
  };
}

customElements.define("room-audience", Audience);
