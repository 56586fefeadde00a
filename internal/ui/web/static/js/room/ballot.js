// <word-ballot>: asks whether to contest a word, and then whether it counts.

import { find } from "../dom.js";
import { onPress, say } from "../draw.js";
import { t } from "../texts.js";
import { sitting } from "./sitting.js";

/** @import { CategoriasView, Update } from "../wire.js" */

export class Ballot extends HTMLElement {
  connectedCallback() {
    onPress(this, "button", ({ value }) => sitting.wait && sitting.move(sitting.wait, value));
  }

  /** @param {Update} match */
  show(match) {
    const { wait } = sitting;
    const voting = wait?.kind === "vote";
    this.hidden = !voting && wait?.kind !== "appeal";
    if (!wait || this.hidden) return say(find(this, "p"), "");
    const word = /** @type {CategoriasView} */ (match.view).appeal?.word ?? "";
    say(find(this, "p"), t(voting ? "screen.vote" : "room.appealAsk", { name: sitting.name(wait.seat), word }));
    say(find(this, "[value=yes]"), t(voting ? "room.voteYes" : "categorias.appeal"));
    say(find(this, "[value=no]"), t(voting ? "room.voteNo" : "room.appealNo"));
  }
}

customElements.define("word-ballot", Ballot);
