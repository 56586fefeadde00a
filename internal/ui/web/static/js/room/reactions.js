// Floats the room's reactions up the edges of the screen: many on a TV, with their senders' names, and few on a phone.

import { make } from "../dom.js";
import { play } from "../sound.js";
import { figure, hue, nameTag } from "./figures.js";
import { sitting } from "./sitting.js";

const most = sitting.screen ? 24 : 4;
/** A timer takes each away, since with reduced motion there is no animation to end. */
const lifeMs = 2600;

const sky = make("div", "reaction-sky");
sky.setAttribute("aria-hidden", "true");
document.body.append(sky);

sitting.on("reactions", (reactions) => {
  if (document.hidden || sitting.scene === "door") return;
  for (const { member: id, reaction } of reactions) {
    const member = sitting.room?.members.find((one) => one.id === id);
    // On a phone, one's own is always shown: it is the answer to a tap.
    if (sky.childElementCount >= most && !sitting.room?.you.members.includes(id ?? 0)) continue;
    const float = make("span", hue(member?.avatar ?? 0), figure(reaction));
    if (member && sitting.screen) float.append(nameTag(member.name));
    float.style.setProperty("--chance", String(Math.random()));
    float.style.setProperty("--side", String(Math.round(Math.random())));
    sky.append(float);
    setTimeout(() => float.remove(), lifeMs);
  }
  if (sitting.screen) play("pop");
});
