// Small helpers for finding and building elements.

/**
 * Returns an element that the markup is known to have.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  return /** @type {Found} */ (root.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Keeps the browser's translation off an element: a name, a letter or a word in play.
 * @template {HTMLElement} Kept
 * @param {Kept} element
 */
export function verbatim(element) {
  element.translate = false;
  return element;
}

/**
 * Starts a class's CSS animation again, even if it is still running.
 * @param {Element} element
 * @param {string} className
 */
export function replay(element, className) {
  element.classList.remove(className);
  element.getBoundingClientRect();
  element.classList.add(className);
}

/**
 * Has taps.js drop the presses of a button, or the submissions of a form, until what it began is done.
 * @param {Element} control
 * @param {unknown} work a promise, if it takes any time
 */
export async function holdFor(control, work) {
  if (!(work instanceof Promise)) return;
  control.toggleAttribute("data-pending", true);
  await work.finally(() => control.removeAttribute("data-pending"));
}
