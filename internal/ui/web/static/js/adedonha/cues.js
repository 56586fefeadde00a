// Stop's sounds, and the cues that play them in step with an animation.

import { sitting } from "../room/sitting.js";
import { play } from "../sound.js";

/** @import { Sound, Tune } from "../sound.js" */

/** @type {Tune} */
// biome-ignore format: one tune a line reads as a score
export const whistle = { wave: "square", volume: 0.1, notes: [[0, 0.16, 1760, 2093], [0.18, 0.7, 2093, 1976], [0.18, 0.7, 2217, 2093]] };

const pentatonic = [523, 587, 659, 784, 880, 1047, 1175, 1319];

/** Each answer of a column is a note higher. @type {(step: number) => Tune} */
export const pop = (step) => ({ wave: "triangle", volume: 0.25, notes: [[0, 0.14, pentatonic[step % 8]]] });

/** @type {number[]} */
let timers = [];

/**
 * Plays a sound some time from now. One whose time is well past is dropped.
 * @param {Sound | Tune} sound
 * @param {number} ms
 */
export function cue(sound, ms) {
  if (ms > -300) timers.push(setTimeout(() => sitting.scene === "match" && play(sound), ms));
}

export function hush() {
  for (const timer of timers) clearTimeout(timer);
  timers = [];
}

export const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
