// A button with data-share="ID" hands that element's text to a messenger. It stays hidden where the browser has no
// way to, and a button with data-copy does the job.

import "./copy.js";

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-share]"))) {
  const source = button.dataset.share ?? "";
  const copier = /** @type {HTMLElement} */ (document.querySelector(`[data-copy="${source}"]`));
  button.hidden = !("share" in navigator);
  copier.classList.toggle("primary", button.hidden);
  button.addEventListener("click", () =>
    navigator.share({ text: document.getElementById(source)?.textContent ?? "" }).catch((fault) => {
      if (fault.name !== "AbortError") copier.click();
    }),
  );
}
