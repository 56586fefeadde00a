// What a player's page has that a TV does not.

import "../taps.js";
import "./page.js";
import "./audience.js";
import "./avatar-picker.js";
import "./door.js";
import "./member-editor.js";
import "./menu.js";
import "./own-people.js";
import "./people.js";
import { t } from "../texts.js";
import { sitting } from "./sitting.js";
import { startOver } from "./tables.js";

let hasHosted = false;
/** @type {{host: boolean, masked: number} | undefined} */
let before;

sitting.on("room", ({ you }) => {
  if (you.host && !hasHosted) import("./host.js").catch(startOver);
  hasHosted ||= you.host;
  const masked = sitting.own.filter((member) => member.masked);
  if (before?.host === false && you.host) sitting.announce(t("room.nowHost"));
  // The lobby says so beside her name.
  if (sitting.scene === "match" && masked.length > (before?.masked ?? 0))
    sitting.announce(`${t("room.masked", { name: masked[0].name })} ${t("room.renameInMenu")}`);
  before = { host: you.host, masked: masked.length };
});
