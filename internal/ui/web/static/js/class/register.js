// <register-field>: shows the names that a pasted register gives, and all that it leaves out, before anything is
// stored. A file is turned into such a text. Its markup is the template "register-field".

import { Refused, request } from "../api.js";
import { find, make } from "../dom.js";

/** @typedef {{pupils: {name: string, number?: number}[], notes: string[], summary: string, text: string}} Read */

const pauseMs = 300;

class RegisterField extends HTMLElement {
  /** @type {HTMLTextAreaElement} */
  #text = find(this, "textarea");
  #timer = 0;
  /** Counts the readings, so that a slow answer does not replace a later one. */
  #asked = 0;

  connectedCallback() {
    /** @type {HTMLInputElement} */
    const picker = find(this, "[type=file]");
    picker.parentElement?.removeAttribute("hidden");
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      const read = file && (await this.#read("register", file));
      if (read) this.#text.value = read.text;
      picker.value = "";
    });
    this.#text.addEventListener("input", (event) => {
      clearTimeout(this.#timer);
      const typed = event instanceof InputEvent && event.inputType !== "insertFromPaste";
      this.#timer = window.setTimeout(() => this.#read("pupils", this.#text.value), typed ? pauseMs : 0);
    });
    if (this.#text.value.trim()) this.#read("pupils", this.#text.value);
  }

  /**
   * @param {string} field
   * @param {string | File} source
   */
  async #read(field, source) {
    const [form, turn] = [new FormData(), ++this.#asked];
    form.set(field, source);
    /** @type {Read | Refused} */
    const answer = await request("POST", "/api/register", form).catch((refused) => refused);
    if (turn !== this.#asked) return undefined;
    const read = answer instanceof Refused ? undefined : answer;
    const notice = find(this, ".notice");
    notice.textContent = answer instanceof Refused ? answer.message : answer.summary;
    notice.className = `notice ${read?.pupils.length ? "good" : "bad"}`;
    const chips = (read?.pupils ?? []).map(({ name, number }) =>
      make("li", "chip", ...(number ? [make("span", "call", String(number)), " "] : []), name),
    );
    find(this, ".chips").replaceChildren(...chips);
    find(this, ".notes").replaceChildren(...(read?.notes ?? []).map((note) => make("li", "", note)));
    find(this, ".read").hidden = typeof source === "string" && !source.trim();
    return read;
  }
}

customElements.define("register-field", RegisterField);
