// Keeps an element on the part of a phone's screen that its keyboard leaves. An iPhone slides the page under the
// keyboard instead of resizing it, so CSS alone cannot tell where that part is.

/** A taller view holds the page's bar as well as a sheet. */
const crampedPx = 520;

/**
 * Returns a function that looks again, for when a field has gone without a word.
 * @param {HTMLElement} element gets the class "cramped", with --top and --height
 */
export function clearOfKeyboard(element) {
  const look = () => {
    const field = document.activeElement;
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    const typing = field instanceof HTMLInputElement && element.contains(field);
    const cramped = typing && height < crampedPx && scale < 1.05;
    element.classList.toggle("cramped", cramped);
    if (!cramped) return;
    element.style.setProperty("--top", `${offsetTop}px`);
    element.style.setProperty("--height", `${height}px`);
  };
  const follow = () => {
    look();
    if (element.classList.contains("cramped"))
      document.activeElement?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  visualViewport?.addEventListener("resize", follow);
  visualViewport?.addEventListener("scroll", look);
  element.addEventListener("focusin", follow);
  element.addEventListener("focusout", () => setTimeout(look));
  return look;
}
