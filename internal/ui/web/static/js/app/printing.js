// A browser prints only as much of a frame as is in view, so the shell prints a still copy of the screen.

import { make } from "../dom.js";

/** @type {Element[]} it stays, unseen, until the next: a phone may go on drawing after "afterprint" */
let still = [];

/** @param {Document} page */
export function copyForPaper(page) {
  for (const part of still) part.remove();
  // A linked sheet would come too late.
  const styles = [...page.querySelectorAll("link[rel=stylesheet]")].map((link) => {
    const text = decodeURIComponent(link.getAttribute("href")?.replace(/^.*?,/, "") ?? "");
    return Object.assign(make("style", "", text), { media: "print" });
  });
  still = [...styles, ...[...page.body.children].map((part) => document.importNode(part, true))];
  document.body.append(...still);
  for (const { name } of [...document.body.attributes]) document.body.removeAttribute(name);
  for (const { name, value } of page.body.attributes) document.body.setAttribute(name, value);
}
