// <parrot-host>: the parrot of Categorias, who tells a pupil what to do and how it went.

import { parrot } from "../categorias/parrot.js";
import { find, replay } from "../dom.js";

/**
 * @typedef {object} Remark
 * @property {string} text
 * @property {"right" | "doubt" | "won"} [mood] he is never cross with her
 * @property {string} [heard] the teacher's words on the desk, which a voice reads after it
 */

export class Host extends HTMLElement {
  /** @param {Remark} remark */
  say({ text, mood }) {
    this.innerHTML ||= `${parrot}<div class="speech"><p role="status"></p></div>`;
    this.dataset.mood = mood ?? "";
    find(this, "p").textContent = text;
    replay(this, "speaks");
  }
}

customElements.define("parrot-host", Host);
