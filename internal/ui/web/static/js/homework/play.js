// A pupil's page while she has homework to play. The engine draws her receipt at the same address.

import { find } from "../dom.js";
import { playLesson } from "../lesson/play.js";

const look = find(document, "#look");
playLesson(look.dataset.room ?? "", JSON.parse(look.textContent ?? ""), () => location.reload());
