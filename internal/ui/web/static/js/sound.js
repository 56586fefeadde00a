// The site's sounds, synthesised, and <mute-switch label="…">, which silences them.

import { recall, remember } from "./remembered.js";

/** @typedef {[start: number, length: number, hertz: number, glideTo?: number]} Note in seconds */
/** @typedef {{wave: OscillatorType, volume: number, notes: Note[]}} Tune */
/** @typedef {keyof typeof tunes} Sound */

/** @satisfies {Record<string, Tune>} */
// biome-ignore format: one tune a line reads as a score
const tunes = {
  right: { wave: "triangle", volume: 0.3, notes: [[0, 0.12, 659], [0.09, 0.25, 988]] },
  wrong: { wave: "sawtooth", volume: 0.12, notes: [[0, 0.07, 240, 110], [0.08, 0.07, 200, 90], [0.17, 0.35, 160, 55]] },
  saved: { wave: "triangle", volume: 0.3, notes: [[0, 0.14, 523], [0.12, 0.14, 659], [0.24, 0.14, 784], [0.36, 0.25, 1047], [0.6, 0.12, 784], [0.72, 0.7, 1047], [0.72, 0.7, 659]] },
  hanged: { wave: "triangle", volume: 0.3, notes: [[0, 0.35, 311], [0.35, 0.35, 294], [0.7, 0.5, 277], [1.3, 0.6, 880, 110], [1.85, 0.3, 98, 49]] },
  turn: { wave: "sine", volume: 0.4, notes: [[0, 0.18, 784], [0.15, 0.45, 1175]] },
  tick: { wave: "square", volume: 0.06, notes: [[0, 0.05, 1100]] },
  pop: { wave: "sine", volume: 0.15, notes: [[0, 0.09, 420, 900]] },
  champion: { wave: "triangle", volume: 0.3, notes: [[1.7, 0.15, 523], [1.85, 0.15, 659], [2, 0.15, 784], [2.15, 0.4, 1047], [2.55, 0.15, 880], [2.7, 0.15, 1047], [2.85, 1.2, 1568], [2.85, 1.2, 1047], [2.85, 1.2, 659]] },
  out: { wave: "sawtooth", volume: 0.12, notes: [[0, 0.22, 294], [0.22, 0.55, 220, 147]] },
  win: { wave: "triangle", volume: 0.3, notes: [[0, 0.12, 784], [0.14, 0.12, 784], [0.28, 0.12, 784], [0.42, 0.3, 1047], [0.72, 0.16, 988], [0.88, 0.8, 1319], [0.88, 0.8, 784]] },
};

const staleMs = 500;

/** @type {AudioContext | undefined} */
let context;

const muted = () => recall("muted", false);

// A browser lets sound start only in a gesture, and an iPhone takes that back after a call or a
// locked screen, so every gesture asks again.
function unlock() {
  if (muted() || !window.AudioContext) return;
  if (!context || context.state === "closed") context = new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true, passive: true });
}

/**
 * Plays a sound, unless it is muted or the browser does not allow one yet.
 * @param {Sound | Tune} sound one of the site's, or a game's own
 */
export async function play(sound) {
  if (!context || muted()) return;
  if (context.state !== "running") {
    const asked = performance.now();
    await context.resume().catch(() => {});
    // Otherwise all that a sleeping phone missed would sound at once when it wakes.
    if (performance.now() - asked > staleMs) return;
  }
  const { wave, volume, notes } = typeof sound === "string" ? tunes[sound] : sound;
  for (const [offset, length, hertz, glideTo = hertz] of notes) {
    const start = context.currentTime + offset;
    const voice = new OscillatorNode(context, { type: wave, frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    voice.connect(envelope).connect(context.destination);
    voice.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(glideTo, start + length);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.005, start + length);
    voice.start(start);
    voice.stop(start + length);
  }
}

class MuteSwitch extends HTMLElement {
  connectedCallback() {
    this.innerHTML = `<button type="button" class="icon"><svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M3 9.5v5h3.5l5 4v-13l-5 4z" fill="currentColor"/><path/></svg></button>`;
    const button = /** @type {HTMLButtonElement} */ (this.firstElementChild);
    const show = () => {
      button.setAttribute("aria-pressed", String(muted()));
      const mark = muted() ? "m16 9.5 5 5m0-5-5 5" : "M15.5 9.5a4 4 0 0 1 0 5m3-8a8 8 0 0 1 0 11";
      button.querySelector("path + path")?.setAttribute("d", mark);
    };
    button.title = this.getAttribute("label") ?? "";
    button.setAttribute("aria-label", button.title);
    button.addEventListener("click", () => {
      remember("muted", !muted());
      show();
      unlock();
      play("right");
    });
    show();
  }
}

customElements.define("mute-switch", MuteSwitch);
