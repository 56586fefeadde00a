// A pupil's page while she has words to play. The server draws it before and after.

import { pupilIn } from "../api.js";
import { follow, next } from "../course.js";
import { find } from "../dom.js";
import { t } from "../texts.js";

const { dataset } = find(document, "#game");
let shownStage = 0;

/** Her teacher may have renamed her. If the server does not answer, the next word asks again. */
async function refreshName() {
  const pupil = await pupilIn(dataset.class ?? "").catch(() => undefined);
  if (pupil) find(document, ".who").textContent = pupil.name;
}

follow(dataset.room ?? "", () => location.reload()).on("room", ({ course }) => {
  if (!course?.stage) return;
  if (shownStage && shownStage !== course.stage) refreshName();
  shownStage = course.stage;
  find(document, "#stage").textContent = t("pupil.stage", { n: course.stage, of: course.stages });
  next.textContent = t(course.stage < course.stages ? "pupil.next" : "pupil.result");
});
