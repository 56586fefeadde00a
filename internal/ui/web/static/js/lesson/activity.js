// <lesson-activity>: shows, of all that is in its form with `data-games`, only what is for the game that is picked.

import { find } from "../dom.js";

class Activity extends HTMLElement {
  connectedCallback() {
    this.addEventListener("change", () => this.#show());
    // Going back to a page brings back her choice, with no event.
    addEventListener("pageshow", () => this.#show());
    this.#show();
  }

  #show() {
    const { value, form } = /** @type {HTMLInputElement} */ (find(this, "[name=game]:checked"));
    for (const part of (form ?? this).querySelectorAll("[data-games]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-games")?.split(" ").includes(value));
    }
    // A field that she cannot see must not hold up the form.
    for (const field of this.querySelectorAll("input")) field.disabled = Boolean(field.closest("[data-games][hidden]"));
  }
}

customElements.define("lesson-activity", Activity);
