// A pupil's page while she has words to play. The server draws it before and after.

import { follow, next } from "../course.js";
import { find } from "../dom.js";
import { t } from "../texts.js";

follow(find(document, "#game").dataset.room ?? "", () => location.reload())
  .on("room", ({ course }) => {
    if (!course?.stage) return;
    find(document, "#stage").textContent = t("pupil.stage", { n: course.stage, of: course.stages });
    next.textContent = t(course.stage < course.stages ? "pupil.next" : "pupil.result");
  })
  .on("closed", ({ code }) => code === "handed_on" && location.reload());
