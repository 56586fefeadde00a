// <room-hosting>: the host's say over who plays and what is shown: teams, bots, the lock and the safe screen.

import { find } from "../dom.js";
import { onPress } from "../draw.js";
import { offerTeams } from "./games.js";
import { sitting } from "./sitting.js";

class Hosting extends HTMLElement {
  /** @type {HTMLSelectElement} */
  #teams = find(this, ".teams select");
  /** @type {HTMLInputElement} */
  #lock = find(this, ".lock input");
  /** @type {HTMLInputElement} */
  #safe = find(this, ".safe input");

  connectedCallback() {
    onPress(this, "[data-level]", ({ dataset }) => sitting.order({ type: "add_bot", level: dataset.level }));
    this.#teams.addEventListener("change", () => sitting.order({ type: "teams", count: Number(this.#teams.value) }));
    this.#lock.addEventListener("change", () => sitting.order({ type: "lock", locked: this.#lock.checked }));
    this.#safe.addEventListener("change", () => sitting.order({ type: "safe", off: !this.#safe.checked }));
    sitting.watchRoom((room) => {
      const people = room.members.filter(({ bot }) => !bot).length;
      this.hidden = !room.you.host || !room.public;
      find(this, ".teams").hidden = room.phase === "playing" || people < 2;
      offerTeams(this.#teams, room.game, people, room.teamsAsked ?? 0);
      find(this, ".how-to").hidden = room.members.length < 2;
      this.#lock.checked = room.locked;
      this.#safe.checked = !room.unsafe;
    });
  }
}

customElements.define("room-hosting", Hosting);
