// Ways to redraw that leave alone what has not changed: its focus, its animation, and a screen reader's peace.

import { find, holdFor, make, replay } from "./dom.js";

/**
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} parent
 * @param {Element[]} children
 */
export function fill(parent, children) {
  const before = [...parent.children];
  for (const [at, child] of children.entries()) {
    if (!before[at]) parent.append(child);
    else if (!before[at].isEqualNode(child)) before[at].replaceWith(child);
  }
  for (const extra of before.slice(children.length)) extra.remove();
}

/**
 * Gives a select the whole numbers of a range, keeping its choice or the nearest.
 * @param {HTMLSelectElement} select
 * @param {number} least
 * @param {number} most
 * @param {number} [wanted]
 */
export function offerNumbers(select, least, most, wanted = Number(select.value)) {
  const numbers = Array.from({ length: most - least + 1 }, (_, at) => String(least + at));
  const options = numbers.map((number) => new Option(number));
  fill(select, options);
  select.value = String(Math.min(Math.max(wanted, least), most));
}

/**
 * Shows what is wrong with a form, or with "" that nothing is.
 * @param {Element} form
 * @param {string} sentence
 * @param {HTMLElement} [field] the one to put right
 */
export function object(form, sentence, field) {
  say(find(form, ".trouble"), sentence);
  field?.setAttribute("aria-invalid", String(Boolean(sentence)));
  if (!field || !sentence) return;
  replay(field, "shake");
  field.focus();
}

/**
 * Handles a form's submission in the page. While a promise from `act` is pending, it is not sent again.
 * @param {Element} within
 * @param {() => unknown} act
 */
export function onSubmit(within, act) {
  within.addEventListener("submit", (event) => {
    event.preventDefault();
    holdFor(/** @type {Element} */ (event.target), act());
  });
}

/**
 * Handles presses of the buttons that match a selector, present or future, one at a time as `onSubmit` does.
 * @param {Element} within
 * @param {string} selector
 * @param {(button: HTMLButtonElement) => unknown} act
 */
export function onPress(within, selector, act) {
  within.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLButtonElement) holdFor(button, act(button));
  });
}

/**
 * Returns a radio button or a checkbox inside its label.
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {string} value
 * @param {string} text
 */
export function option(type, name, value, text) {
  return make("label", "", Object.assign(make("input", ""), { type, name, value }), make("span", "", text));
}
