// <room-page>: shows the lobby, the match, or why there is neither.

import { find } from "../dom.js";
import { onPress, say } from "../draw.js";
import { refusal, t } from "../texts.js";
import { sitting } from "./sitting.js";
import "./invite.js";
import "./plan.js";
import "./match.js";
import "./reactions.js";
import "./run.js";

/** @import { Lobby, Refusal } from "../wire.js" */
/** @import { Match } from "./match.js" */

const toastMs = 6000;
const finalRefusals = ["removed", "room_expired", "room_not_found", "room_broken"];

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1).join(" ");

class Page extends HTMLElement {
  #toastTimer = 0;

  connectedCallback() {
    sitting.watch((room) => this.#show(room));
    sitting.on("closed", (why) => this.#shut(why));
    sitting.on("status", (status) => {
      say(find(this, ".link-state"), status === "reconnecting" ? t("room.reconnecting") : "");
    });
    sitting.complain = (sentence) => {
      if (!(/** @type {Match} */ (find(this, "room-match")).refuse(sentence))) this.#toast(sentence, "bad");
    };
    sitting.announce = (sentence) => this.#toast(sentence, "good");
    onPress(document.body, "[data-send]", ({ dataset }) => {
      sitting.order({ type: dataset.send ?? "" });
      return sitting.settled();
    });
    onPress(document.body, "[data-open]", ({ dataset }) => {
      /** @type {HTMLDialogElement} */ (find(this, `#${dataset.open}`)).showModal();
    });
    onPress(this, "dialog [data-close], dialog [data-send]", (button) => button.closest("dialog")?.close());
  }

  /** @param {Lobby} room */
  #show(room) {
    const { scene } = sitting;
    if (document.body.dataset.scene !== scene) {
      for (const dialog of this.querySelectorAll("dialog")) dialog.close();
      scrollTo(0, 0);
    }
    // Styles cannot count in Firefox 115, so [data-seats~="4"] stands for four or more.
    const seats = upTo(sitting.match?.players.length ?? 0);
    Object.assign(document.body.dataset, { scene, seats, members: upTo(room.members.length) });
    document.body.toggleAttribute("data-host", room.you.host);
    const title = find(this, ".room-title");
    title.hidden = scene !== "lobby" && scene !== "door";
    if (!room.programme) say(title, room.public ? t("screen.room", { code: room.code }) : t("screen.newGame"));
    find(this, ".lobby").hidden = scene !== "lobby";
    find(this, ".lobby-unsaved").hidden = scene !== "lobby" || !room.unsaved;
  }

  /** @param {Refusal} why */
  #shut(why) {
    find(this, ".shut").hidden = false;
    find(this, ".shut .again").hidden = finalRefusals.includes(why.code);
    say(find(this, ".shut h1"), refusal(why));
    find(this, ".shut h1").focus();
  }

  /**
   * @param {string} sentence
   * @param {"good" | "bad"} tone
   */
  #toast(sentence, tone) {
    find(this, ".toast").className = `notice toast ${tone}`;
    say(find(this, ".toast"), sentence);
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => say(find(this, ".toast"), ""), toastMs);
  }
}

customElements.define("room-page", Page);
