// A pupil's page while she has something to play. The server draws it before and after.

import { find } from "../dom.js";
import { playLesson } from "../lesson/play.js";

const { dataset, textContent } = find(document, "#look");

const connection = playLesson(dataset.room ?? "", JSON.parse(textContent ?? ""), () => location.reload());
connection.on("closed", ({ code }) => code === "handed_on" && location.reload());
