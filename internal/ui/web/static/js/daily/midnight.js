// Counts down to the next challenge, and offers it when it comes.

import { find } from "../dom.js";
import { say } from "../draw.js";
import { t } from "../texts.js";

const minuteMs = 60_000;

/** @param {number} leftMs */
export function awaitMidnight(leftMs) {
  // Timers stand still while a phone sleeps, and its clock does not.
  const midnight = Date.now() + leftMs;
  let timer = 0;
  const look = () => {
    const left = midnight - Date.now();
    const minutes = Math.ceil(left / minuteMs);
    const wait = t("daily.nextIn", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    say(find(document, "#next-in"), left > 0 ? wait : "");
    find(document, "#new-day").hidden = left > 0;
    clearTimeout(timer);
    if (left > 0) timer = setTimeout(look, left % minuteMs || minuteMs);
  };
  document.addEventListener("visibilitychange", look);
  look();
}
