// <answer-sheet>: a form of named fields. Where the game keeps a draft, what is typed is sent as she goes.

import { find, make } from "../dom.js";
import { object, onSubmit, option } from "../draw.js";
import { formOf } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Drafted, Field, Form, Update, Wait } from "../wire.js" */

const draftMs = 300;

export class AnswerSheet extends HTMLElement {
  /** @type {HTMLFormElement} */
  #element = find(this, "form");
  /** @type {{key: string, wait: Wait, form: Form} | undefined} */
  #asked;
  #timer = 0;
  #sending = false;

  connectedCallback() {
    onSubmit(this, () => this.#submit());
    this.addEventListener("input", () => {
      object(this, "");
      this.#timer ||= setTimeout(() => this.#saveDraft(), draftMs);
    });
    // Enter goes on to the next field, and sends only from the last.
    this.addEventListener("keydown", (event) => {
      const inputs = [...this.querySelectorAll("input")];
      const at = inputs.findIndex((input) => input === event.target && input.type === "text");
      if (event.key !== "Enter" || at < 0 || !inputs[at + 1]) return;
      event.preventDefault();
      inputs[at + 1].focus();
    });
    sitting.on("status", (status) => status === "open" && this.#saveDraft());
  }

  /** @param {Update} match */
  show(match) {
    const { wait } = sitting;
    const form = formOf(match, wait);
    this.hidden = !form?.fields;
    if (!wait || !form?.fields) return;
    const key = `${match.number} ${wait.seat} ${wait.prompt}`;
    if (key === this.#asked?.key) return;
    this.#asked = { key, wait, form };
    const draft = /** @type {Drafted | undefined} */ (match.private)?.draft ?? {};
    const controls = form.fields.map((field) => control(field, draft[field.name] ?? "", wait.seat));
    find(this, ".fields").replaceChildren(...controls);
    object(this, "");
    if (!document.querySelector("dialog[open]")) this.querySelector("input")?.focus();
  }

  /** @param {string} [kind] */
  #command(kind) {
    if (!kind || !this.#asked || this.hidden) return undefined;
    const { seat, prompt } = this.#asked.wait;
    const fields = Object.fromEntries([...new FormData(this.#element)].map(([name, value]) => [name, String(value)]));
    return { type: "move", move: { seat, prompt, kind, fields } };
  }

  #saveDraft() {
    this.#timer = 0;
    const command = this.#command(this.#asked?.form.draft);
    if (command && !this.#sending) sitting.send(command);
  }

  async #submit() {
    const command = this.#command(this.#asked?.form.move);
    if (!command || this.#sending) return;
    this.#sending = true;
    object(this, await sitting.attempt(command));
    this.#sending = false;
  }
}

/**
 * @param {Field} field
 * @param {string} value
 * @param {number} seat
 */
function control({ name, label, choices }, value, seat) {
  const title = sitting.word(label, seat);
  if (choices) {
    const options = choices.map((choice) => option("radio", name, choice.value, sitting.word(choice.label, seat)));
    for (const { control } of options)
      if (control instanceof HTMLInputElement) control.checked = control.value === value;
    return make("fieldset", "segmented", make("legend", "", title), ...options);
  }
  const input = Object.assign(make("input", ""), { name, value, autocomplete: "off", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  return make("label", "field", make("b", "", title), input);
}

customElements.define("answer-sheet", AnswerSheet);
