// Saves a page's form with a <list-editor> without leaving the page, so that a refusal loses no edit.
// With data-list="device" it keeps the list in this browser instead.

import { find, make } from "../dom.js";
import { say } from "../draw.js";
import { n, t } from "../texts.js";
import "./device-lists.js";
import { total } from "./editor.js";
import { keep, keptAs } from "./shelf.js";

/** @import { ListEditor, Review } from "./editor.js" */

/** @param {ParentNode} root @returns {ListEditor} */
const editorIn = (root) => find(root, "list-editor");

function prepare() {
  for (const part of document.querySelectorAll("[data-unscripted]")) part.remove();
  for (const part of document.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
}

/**
 * @param {HTMLFormElement} form
 * @param {ListEditor} editor
 */
async function send(form, editor) {
  const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", body: editor.fields() }).catch(
    () => undefined,
  );
  if (response?.redirected) {
    editor.settle();
    location.assign(response.url);
    // The form stays busy, so that a second tap makes no second class.
    return new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
  }
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const main = page.getElementById("main");
  if (response?.status !== 201 || !main) {
    const told = page.querySelector("#outcome p, main h1")?.textContent;
    return editor.complain(told || t("refusal.unreachable"));
  }
  if (form.dataset.then) history.replaceState(null, "", form.dataset.then);
  find(document, "#main").replaceWith(main);
  prepare();
  find(document, "#outcome").focus();
}

/** The name that she has been told is taken. */
let warned = "";

/**
 * @param {HTMLFormElement} form
 * @param {ListEditor} editor
 * @param {Review} review
 */
function keepHere(form, editor, review) {
  const name = String(new FormData(form).get("name")).trim() || review.lists.map((list) => list.name).join(", ");
  if (keptAs(name) && ![warned, form.dataset.opened].includes(name)) {
    warned = name;
    return editor.complain(t("editor.device.taken", { name }));
  }
  if (!keep({ name, words: total(review), tables: editor.tables })) return editor.complain(t("editor.device.full"));
  [warned, form.dataset.opened] = ["", ""];
  editor.reset();
  form.closest("details")?.removeAttribute("open");
  const notice = make("p", "notice good", n("editor.saved", total(review), { name }));
  notice.setAttribute("role", "status");
  find(document, "#outcome").replaceChildren(notice);
  find(document, "#outcome").focus();
  dispatchEvent(new Event("storage"));
}

/**
 * Whether the form's game does without the list: it hides it, or may leave it empty.
 * @param {HTMLFormElement} form
 * @param {ListEditor} editor
 */
function isSpared(form, editor) {
  const fields = new FormData(form);
  const optional = editor.closest(`[data-optional-in~="${fields.get("game")}"]`);
  return Boolean(editor.closest("[data-games][hidden]") || (optional && !editor.tables.length && !fields.get("text")));
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.dataset.list === undefined) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  try {
    const editor = editorIn(form);
    if (isSpared(form, editor)) return await send(form, editor);
    const review = await editor.review();
    if (review && form.dataset.list === "device") keepHere(form, editor, review);
    else if (review) await send(form, editor);
  } finally {
    form.removeAttribute("aria-busy");
  }
});

/** Has the form's button say whether it will show the list or save it. */
function labelButton() {
  const button = document.querySelector("button[data-seen]");
  if (!(button instanceof HTMLButtonElement) || !button.form) return;
  const editor = editorIn(button.form);
  say(button, button.getAttribute(editor.isSeen || isSpared(button.form, editor) ? "data-seen" : "data-unseen") ?? "");
}

addEventListener("edited", labelButton);
addEventListener("change", labelButton);

addEventListener("beforeunload", (event) => {
  if (editorIn(document)?.isChanged) event.preventDefault();
});

prepare();
