// The part of the app's home page that is about the app: whether it opens offline, and the ways to take it along.

import { find, holdFor } from "../dom.js";
import { app } from "./outside.js";

const [install, copy] = ["#install", "#save-copy"].map((id) => find(document, id));

app?.offline.then((kept) => {
  for (const line of document.querySelectorAll("[data-kept]"))
    line.toggleAttribute("hidden", line.getAttribute("data-kept") !== String(kept));
});

// An iPhone makes no offer. Only there does a browser say whether it is already the installed app.
find(document, "#by-hand").hidden = !app?.address || Object(parent.navigator).standalone !== false;

app?.installer.then((ask) => {
  install.hidden = false;
  install.addEventListener("click", () => {
    install.hidden = true;
    ask();
  });
});

copy.addEventListener("click", async () => {
  // The shell's promise is of another realm, which holdFor would not know for one.
  await holdFor(copy, Promise.resolve(app?.saveCopy("suavez.html")));
});
