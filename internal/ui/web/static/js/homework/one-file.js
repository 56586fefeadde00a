// Saves a copy of suavez.html that opens on a homework. The app is its own original. A server has one beside its
// program, or else the teacher finds hers.

import { opening } from "../app/opening.js";
import { app } from "../app/outside.js";
import { find, holdFor } from "../dom.js";
import { save } from "../save.js";
import { t } from "../texts.js";

/** Several times the real one, so that a film picked by mistake is not read. */
const mostBytes = 32 << 20;

const { path = "", title = "", original: served } = find(document, "#handout").dataset;
const button = find(document, "#save-copy");
/** @type {HTMLInputElement} */
const picker = find(document, "#one-file");
const slug = title
  .normalize("NFKD")
  .toLowerCase()
  .replace(/\p{M}/gu, "")
  .match(/[\p{L}\p{N}]+/gu);
const name = t("homework.copy.name", { title: slug?.join("-") ?? "1" });

/**
 * @param {string} text
 * @param {boolean} good
 */
function tell(text, good) {
  Object.assign(find(document, "#copy-told"), { textContent: text, className: `notice ${good ? "good" : "bad"}` });
}

function askForFile() {
  find(document, "#find-file").hidden = false;
  picker.focus();
}

/**
 * @param {Blob} original
 * @param {string} itsName
 */
async function copyFrom(original, itsName) {
  const copy = original.size <= mostBytes && opening(await original.text(), path);
  if (copy) return keep(new Blob([copy], { type: "text/html" }));
  tell(t("homework.copy.notTheApp", { name: itsName }), false);
  askForFile();
}

/** @param {Blob} copy */
function keep(copy) {
  save(name, copy);
  tell(t("homework.copy.saved", { name }), true);
}

async function copyOwn() {
  if (app) return keep(await app.copy(path));
  if (!served) return askForFile();
  const response = await fetch(served);
  return response.ok ? copyFrom(await response.blob(), "app/suavez.html") : failed();
}

function failed() {
  tell(t("homework.copy.failed"), false);
  askForFile();
}

button.addEventListener("click", () => holdFor(button, copyOwn().catch(failed)));
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) await copyFrom(file, file.name).catch(failed);
  picker.value = "";
});
