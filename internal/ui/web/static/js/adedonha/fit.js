// A TV cannot scroll, and a column may have one answer or sixty.

const steps = 7;
const least = 0.4;
const most = 3;

/**
 * Sets --zoom, which the contents' size follows, to the greatest at which they fit the box.
 * @param {HTMLElement} box
 */
export function fit(box) {
  const content = /** @type {HTMLElement | null} */ (box.firstElementChild);
  let [low, high] = [least, most];
  for (let step = 0; content && step < steps; step++) {
    const zoom = (low + high) / 2;
    box.style.setProperty("--zoom", String(zoom));
    if (content.offsetHeight <= box.clientHeight) low = zoom;
    else high = zoom;
  }
  box.style.setProperty("--zoom", String(low));
}
