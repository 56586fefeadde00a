// Keeps the names that this browser offers for a match in step with a player's page. The old name would make a new player.

import { find } from "../dom.js";
import { recall, remember } from "../remembered.js";

const shown = find(document, "h1").textContent ?? "";

/** @param {string} one @param {string} other */
const alike = (one, other) => one.localeCompare(other, "pt-BR", { sensitivity: "base" }) === 0;

/** @param {string} was @param {string} name "" for one who is erased */
function replace(was, name) {
  if (alike(recall("name", ""), was)) remember("name", name);
  const forca = { name: "", ...recall("forca.settings", {}) };
  if (alike(forca.name, was)) remember("forca.settings", { ...forca, name });
  const names = recall("names", /** @type {string[]} */ ([]));
  if (!names.some((one) => alike(one, was))) return;
  const replaced = names.map((one) => (alike(one, was) ? name : one));
  remember(
    "names",
    replaced.filter((one, at) => one && replaced.findIndex((other) => alike(one, other)) === at),
  );
}

// A renaming or a merger may be refused, so the next page finishes it.
const was = recall("renaming", "");
if (was && document.querySelector("#outcome .good")) replace(was, shown);
remember("renaming", "");

find(document, "#manage").addEventListener("submit", ({ submitter }) => {
  if (submitter?.getAttribute("value") === "erase") replace(shown, "");
  else remember("renaming", shown);
});
