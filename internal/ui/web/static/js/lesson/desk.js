// What the desks of Categorias, Stop and Adivinhação are made of. A desk lasts for one match.

import { find, make } from "../dom.js";
import { t } from "../texts.js";

/** @import { Connection } from "../connection.js" */
/** @import { Guesses } from "../forca/guesses.js" */
/** @import { Look, Update } from "../wire.js" */
/** @import { Remark } from "./host.js" */

/** @typedef {{connection: Connection, moves: Guesses, look: Look, say(remark: Remark): void}} Place */
/**
 * Its `show` is given every update, and says whether that is the first since the desk was set.
 * @typedef {{element: HTMLElement, show(match: Update, opening: boolean): void}} Desk
 */

/**
 * Returns a field that no keyboard corrects or completes, since the spelling must be hers.
 * @param {Partial<HTMLInputElement>} properties
 */
export function plainField(properties) {
  const field = Object.assign(make("input", ""), { maxLength: 60, autocomplete: "off", spellcheck: false }, properties);
  field.setAttribute("autocorrect", "off");
  field.translate = false;
  return field;
}

/**
 * Returns a form of one field, which is emptied as it is sent.
 * @param {string} label
 * @param {(text: string) => void} send
 */
export function answerForm(label, send) {
  const field = plainField({ placeholder: label, enterKeyHint: "send" });
  field.setAttribute("aria-label", label);
  const form = make("form", "answer", field, make("button", "primary", t("exercise.send")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) send(field.value.trim());
    field.value = "";
    field.focus();
  });
  return { form, field };
}

/**
 * Asks before she ends a match that she could still do better in.
 * @param {HTMLElement} desk
 * @param {string} question
 * @param {() => void} end
 */
export function confirmEnd(desk, question, end) {
  if (desk.querySelector("dialog")) return;
  const dialog = make("dialog", "stack center");
  dialog.innerHTML = `<h2></h2><form method="dialog" class="row center">
    <button class="go">${t("exercise.keepOn")}</button><button value="end">${t("exercise.endNow")}</button></form>`;
  find(dialog, "h2").textContent = question;
  dialog.setAttribute("aria-label", question);
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (dialog.returnValue) end();
    else [...desk.querySelectorAll("input")].find(({ value }) => !value)?.focus();
  });
  desk.append(dialog);
  dialog.showModal();
}
