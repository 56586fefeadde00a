// Keeps #live as the server would draw it now.

import "../copy.js";
import { find } from "../dom.js";

const everyMs = 2_000;

/**
 * Makes a node like another, and leaves alone what is the same, with its focus and a screen reader's place.
 * @param {ChildNode} node
 * @param {ChildNode} fresh
 */
function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (!node.cloneNode().isEqualNode(fresh.cloneNode())) return node.replaceWith(fresh);
  const [before, after] = [[...node.childNodes], [...fresh.childNodes]];
  for (const [at, child] of after.entries()) {
    if (before[at]) patch(before[at], child);
    else node.appendChild(child);
  }
  for (const extra of before.slice(after.length)) extra.remove();
}

async function refresh() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 5 * everyMs);
  const response = await fetch(location.href, { signal: patience.signal });
  // The class is gone, or no longer this device's: the page itself says which.
  if (response.status === 403 || response.status === 404) return location.reload();
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live");
  if (!fresh) throw new Error(`status ${response.status}`);
  patch(find(document, "#live"), fresh);
}

async function watch() {
  if (!document.hidden) {
    find(document, "#stale").hidden = await refresh().then(
      () => true,
      () => false,
    );
  }
  setTimeout(watch, everyMs);
}

setTimeout(watch, everyMs);
