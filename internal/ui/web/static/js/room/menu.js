// <room-menu>: the rules, and the ways out of a match and of the room.

import { find } from "../dom.js";
import { onPress, say } from "../draw.js";
import { remember } from "../remembered.js";
import { t } from "../texts.js";
import { gameNamed } from "./games.js";
import { sitting } from "./sitting.js";

class Menu extends HTMLElement {
  connectedCallback() {
    onPress(this, ".leave", async () => {
      if (sitting.room?.public) {
        const others = sitting.own.slice(1).filter(({ seat }) => seat >= 0);
        remember("left", { code: sitting.code, others: others.map(({ name }) => name) });
        await sitting.attempt({ type: "leave" });
      }
      location.assign("/");
    });
    sitting.watch((room) => {
      const playing = sitting.scene === "match" && room.phase === "playing";
      say(find(this, ".rules"), t(gameNamed(sitting.match?.game ?? room.game).help));
      for (const part of this.querySelectorAll(".during")) part.toggleAttribute("hidden", sitting.scene !== "match");
      const run = room.championship?.over ? undefined : room.championship;
      say(find(this, ".stage"), run ? t("room.run.stage", { n: run.stage, of: run.games.length }) : "");
      find(this, ".stage").hidden = !run;
      find(this, "[data-send=stop]").hidden = !(playing || run) || !room.you.host;
      say(find(this, "[data-send=stop]"), t(run ? "room.run.stop" : "screen.giveUp"));
      find(this, ".may-return").hidden = !playing || !room.public || !sitting.seats.length;
      find(document, "[data-send=pause]").hidden = !playing || room.public || Boolean(sitting.match?.paused);
    });
  }
}

customElements.define("room-menu", Menu);
