// The drawings of img/figures.svg. Each is 2.1em wide and hidden from screen readers, so a name goes beside it.

import { make, verbatim } from "../dom.js";

const avatars = 24;
export const reactions = ["clap", "laugh", "wow", "heart", "think", "fire"];

/** What follows the avatars on the sheet. */
const others = [...reactions, "robot", "crown", "trophy"];
const columns = 6;
/** A name of many letters, or with one long word. */
const longName = /.{14}|\S{10}/u;

/** Returns the class that sets --hue to the colour of an avatar or a team. @param {number} number */
export const hue = (number) => `hue-${number % 8}`;

/**
 * @param {string} className
 * @param {number} at its place on the sheet, from 0
 */
function cut(className, at) {
  const element = make("span", className);
  element.style.setProperty("--column", String(at % columns));
  element.style.setProperty("--row", String(Math.floor(at / columns)));
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** Returns a reaction or a prop, with no frame. @param {string} name */
export const figure = (name) => cut(`figure ${name}`, avatars + others.indexOf(name));

/**
 * Returns a member's round badge. Someone who has left has no avatar, and gets a blank one.
 * @param {{avatar: number, bot?: string}} member
 */
export function avatar({ avatar, bot }) {
  if (bot) return cut(`avatar bot ${hue(avatar)}`, avatars + others.indexOf("robot"));
  return cut(avatar ? `avatar ${hue(avatar)}` : "avatar blank", avatar - 1);
}

/** Returns a team's shield. The first avatars are the teams' animals. @param {number} team from 1 */
export const mascot = (team) => cut(`avatar mascot ${hue(team)}`, team - 1);

/** Returns a name that wraps, and is smaller if it is long, so that no two are cut to the same. @param {string} name */
export const nameTag = (name) => verbatim(make("b", longName.test(name) ? "name long" : "name", name));
