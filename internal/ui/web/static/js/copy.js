// Copying that also works on plain http. A button with data-copy="ID" copies that element's text, and says how it
// went in #ID-copied.

import { t } from "./texts.js";

/**
 * Copies an element's text, and resolves to whether it could. Either way the text is left selected.
 * @param {Element} source
 */
export function copy(source) {
  getSelection()?.selectAllChildren(source);
  // Plain http has no clipboard, but may still copy what is selected.
  return (navigator.clipboard?.writeText(source.textContent ?? "") ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
}

addEventListener("click", async ({ target }) => {
  const source = target instanceof HTMLElement && document.getElementById(target.dataset.copy ?? "");
  if (!source) return;
  const told = t((await copy(source)) ? "copy.done" : "copy.selected");
  document.getElementById(`${source.id}-copied`)?.replaceChildren(told);
});
