// The teacher's page for one homework. Its forms work without this.

import "./one-file.js";
import "../share.js";
import { find } from "../dom.js";
import { refusal } from "../texts.js";

/** @type {HTMLFormElement} */
const receipts = find(document, "#receipts");
/** @type {HTMLInputElement} */
const exported = find(receipts, "#chat-file");

find(receipts, "[data-pick]").addEventListener("click", () => exported.click());
exported.addEventListener("change", async () => {
  const file = exported.files?.[0];
  const most = Number(exported.dataset.most);
  if (!file) return;
  const zipped = (await file.slice(0, 4).text()) === "PK\x03\x04";
  const code = zipped ? "homework_zipped" : file.size > most && "homework_chat_size";
  find(receipts, "#chat-fault").textContent = code ? refusal({ code, value: String(most / 2 ** 20) }) : "";
  if (!code) {
    /** @type {HTMLTextAreaElement} */ (find(receipts, "#chat")).value = await file.text();
    find(receipts, "button").click();
  }
  exported.value = "";
});

document.getElementById("all-new")?.addEventListener("click", () => {
  for (const choice of /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-stranger]")))
    if (choice.value === "0") choice.value = "-1";
});
