// <forca-scene>: the character on his platform, and what he says.

import { find, replay } from "../dom.js";
import { n, t } from "../texts.js";
import { drawing, piece, platform } from "./drawing.js";

/** @typedef {Pick<import("../wire.js").ForcaView, "errors" | "maxErrors" | "mood">} Plight */

/** Nearer to the post than this, his hat would be inside it. */
const nearest = 104;

/** @param {Plight} plight */
function fearOf({ errors, maxErrors }) {
  if (errors === 0) return "calm";
  if (maxErrors - errors <= 1) return "scared";
  return errors * 2 >= maxErrors ? "worried" : "uneasy";
}

export class Scene extends HTMLElement {
  #frame = document.createElement("div");

  connectedCallback() {
    if (this.#frame.parentNode) return;
    this.#frame.className = "frame";
    this.#frame.innerHTML = `${drawing}<p class="balloon"></p>`;
    this.append(this.#frame);
    // Safari 15 has no container units.
    new ResizeObserver(() => this.style.setProperty("--unit", `${this.#frame.clientWidth / 100}px`)).observe(
      this.#frame,
    );
    for (const [i, bit] of [...find(this, ".confetti").children].entries()) {
      /** @type {SVGElement} */ (bit).style.cssText =
        `--x: ${(i * 149) % 400}px; --y: ${(i * 67) % 240}px; --hue: ${i * 47}; --late: ${-((i * 37) % 30) / 10}s`;
    }
    this.#frame.addEventListener("animationend", ({ animationName }) => {
      if (animationName === "forca-hop") this.classList.remove("reacts");
    });
  }

  /**
   * @param {Plight} plight
   * @param {boolean} fresh whether it has just come about, and is to be acted out
   */
  show(plight, fresh) {
    const { errors, maxErrors, mood = "" } = plight;
    const left = mood === "hanged" ? 0 : maxErrors - errors;
    const gentle = this.closest("[gentle]") !== null;
    Object.assign(this.dataset, { mood, fear: fearOf(plight) });
    this.style.setProperty("--spot", `${Math.max(nearest, platform.left + (platform.width * left) / maxErrors / 2)}`);
    this.#showPieces(left, maxErrors, fresh);

    const ended = mood === "saved" || mood === "hanged";
    const ending = gentle && mood === "hanged" ? "soaked" : mood;
    find(this, "svg").setAttribute("aria-label", ended ? t(`gallows.picture.${ending}`) : n("gallows.platform", left));
    const softened = gentle && (mood === "wrong" || mood === "hanged");
    this.say(mood && t(softened ? `gallows.gently.${mood}` : `forca.says.${mood}`));
    if (fresh) replay(this, "reacts");
    else if (!mood) this.classList.remove("reacts");
  }

  /** @param {string} phrase */
  say(phrase) {
    find(this, ".balloon").textContent = phrase;
  }

  /**
   * @param {number} left
   * @param {number} count
   * @param {boolean} fresh
   */
  #showPieces(left, count, fresh) {
    const pieces = find(this, ".pieces");
    if (pieces.children.length !== count) {
      pieces.innerHTML = Array.from({ length: count }, (_, index) => piece(index, count)).join("");
      this.style.setProperty("--tilt", `${Math.min(34, count * 6)}deg`);
    }
    for (const [index, { classList }] of [...pieces.children].entries()) {
      if (index < left) classList.remove("gone", "falls");
      else if (!classList.contains("gone")) classList.add("gone", ...(fresh ? ["falls"] : []));
    }
  }
}

customElements.define("forca-scene", Scene);
