// <turn-clock>: counts a wait down. The deadline is the server's; this only shows it.

import { play } from "../sound.js";
import { n } from "../texts.js";
import { sitting } from "./sitting.js";

/** @import { Wait } from "../wire.js" */

const hurrySeconds = 5;
const stepMs = 100;

export class Clock extends HTMLElement {
  #timer = 0;

  /**
   * @param {Wait | undefined} wait
   * @param {boolean} audible
   */
  show(wait, audible) {
    clearTimeout(this.#timer);
    const left = wait && sitting.left(wait);
    this.hidden = left === undefined;
    if (left === undefined) return;
    const seconds = Math.ceil(left / 1000);
    const hurry = seconds <= hurrySeconds;
    this.style.setProperty("--left", String(left / (wait?.totalMs ?? left)));
    this.classList.toggle("hurry", hurry);
    this.classList.toggle("long", seconds > 99);
    if (this.textContent !== String(seconds)) {
      this.textContent = String(seconds);
      this.setAttribute("aria-label", n("room.secondsLeft", seconds));
      if (audible && hurry && seconds > 0) play("tick");
    }
    if (left > 0) this.#timer = setTimeout(() => this.show(wait, audible), stepMs);
  }
}

customElements.define("turn-clock", Clock);
