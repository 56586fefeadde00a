// Shrinks what is in a box until it fits, for a screen that nobody can scroll.

const least = 0.3;
const halvings = 6;

/** @type {WeakMap<HTMLElement, string>} */
const fittedFor = new WeakMap();

const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) fit(/** @type {HTMLElement} */ (target));
});

/**
 * Sets --fit on a box to the largest factor, up to 1, at which its children are inside it, and keeps it so when the box
 * is resized. Its style must scale the contents by --fit, and not the box.
 * @param {HTMLElement} box
 * @param {string} [contents] while this stays the same and nothing spills, the box is spared the search
 */
export function fit(box, contents) {
  if (contents && contents === fittedFor.get(box) && holdsAll(box)) return;
  if (contents) fittedFor.set(box, contents);
  if (!box.classList.contains("fitted")) resized.observe(box);
  box.classList.add("fitted");
  if (fitsAt(box, 1)) return;
  let [small, large] = [least, 1];
  for (let step = 0; step < halvings; step++) {
    const middle = (small + large) / 2;
    if (fitsAt(box, middle)) small = middle;
    else large = middle;
  }
  fitsAt(box, small);
}

/**
 * @param {HTMLElement} box
 * @param {number} factor
 */
function fitsAt(box, factor) {
  box.style.setProperty("--fit", String(factor));
  return holdsAll(box);
}

/**
 * Offsets, unlike a scroll size, are not moved by an animation. Each is rounded, hence the pixel of slack.
 * @param {HTMLElement} box
 */
function holdsAll(box) {
  const bottom = box.clientHeight - Number.parseFloat(getComputedStyle(box).paddingBottom);
  return [.../** @type {HTMLCollectionOf<HTMLElement>} */ (box.children)].every(
    (child) =>
      child.offsetTop >= 0 &&
      child.offsetTop + child.offsetHeight <= bottom + 1 &&
      child.offsetLeft + child.offsetWidth <= box.clientWidth + 1,
  );
}
