// Keeps a board's word and keys on the screen together, whatever the word, its hint and the page above it.
// forca-fit.css says what each step gives up.

import { find } from "../dom.js";

/** What a board gives up for room, in order, each with the least height that it leaves the picture, in em. */
const steps = Object.entries({ nothing: 9, keys: 8, text: 7.5, rows: 6.5, picture: 4.5, all: 0 });

const lastWhenEnded = steps.findIndex(([name]) => name === "text");
const leastBesideEm = 4.5;
const marginPx = 10;

/** @param {Element} part */
const spareUnder = (part) =>
  document.documentElement.clientHeight - marginPx - part.getBoundingClientRect().bottom - scrollY;

export class Fit {
  #board;
  #step = 0;
  /** The screen and controls that the step was taken for. */
  #occasion = "";
  // Text above the board moves it, and resizes the body. Resizing from inside an observer is an error.
  #observer = new ResizeObserver(() => requestAnimationFrame(this.apply));

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
  }

  start() {
    for (const box of [this.#board, document.body]) this.#observer.observe(box);
    addEventListener("resize", this.apply);
  }

  stop() {
    this.#observer.disconnect();
    removeEventListener("resize", this.apply);
    delete document.body.dataset.board;
  }

  /** Takes back what was given up. Within a word nothing is, so that no key moves from under a finger. */
  reset() {
    this.#occasion = "";
  }

  apply = () => {
    const board = this.#board;
    if (!board.isConnected) return;
    const controls = board.offsetParent ? board.dataset.controls : undefined;
    if (!controls) return void delete document.body.dataset.board;
    document.body.dataset.board = controls;

    const { clientWidth, clientHeight } = document.documentElement;
    const occasion = `${clientWidth} ${clientHeight} ${controls}`;
    if (occasion !== this.#occasion) this.#step = 0;
    this.#occasion = occasion;
    const em = Number.parseFloat(getComputedStyle(board).fontSize);
    board.toggleAttribute("wide", board.clientWidth >= (clientWidth > clientHeight ? 31 : 36) * em);

    // An ending is there to be seen, and has no keys to make way for.
    const ended = controls === "after";
    let room = this.#take();
    while (room < steps[this.#step][1] * em && this.#step < (ended ? lastWhenEnded : steps.length - 1)) {
      this.#step++;
      room = this.#take();
    }
    if (ended) room = Math.max(room, steps[0][1] * em);
    // Held sideways, the picture has a column of its own, under the page's heading.
    if (getComputedStyle(find(board, ".desk")).position === "absolute") {
      room = Math.max(leastBesideEm * em, this.#roomAbove(".stage"));
    }
    board.style.setProperty("--scene-room", `${Math.floor(Math.min(Math.max(room, 0), clientHeight))}px`);
  };

  /**
   * Returns how tall the picture may be for a part that moves with its foot to end on the screen.
   * @param {string} part
   */
  #roomAbove(part) {
    return find(this.#board, "forca-scene").offsetHeight + spareUnder(find(this.#board, part));
  }

  /** Lays the board out for its step, and returns the height that is left for the picture. */
  #take() {
    const desk = find(this.#board, ".desk");
    const given = steps.slice(0, this.#step + 1).map(([name]) => name);
    this.#board.dataset.givesUp = given.join(" ");
    desk.style.setProperty("--unit", `${desk.clientWidth / 100}px`);
    const beside = desk.getBoundingClientRect().left >= find(this.#board, ".stage").getBoundingClientRect().right;
    this.#board.toggleAttribute("beside", beside);
    if (!beside) return this.#roomAbove(".desk");
    return spareUnder(desk) >= 0 ? Number.POSITIVE_INFINITY : 0;
  }
}
