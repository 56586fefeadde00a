// <room-menu>: the rules, and the ways out of a match and of the room.

import { find } from "../dom.js";
import { onPress, say } from "../draw.js";
import { t } from "../texts.js";
import { gameNamed } from "./games.js";
import { sitting } from "./sitting.js";

class Menu extends HTMLElement {
  connectedCallback() {
    onPress(this, ".leave", async () => {
      if (sitting.room?.public) await sitting.attempt({ type: "leave" });
      location.assign("/");
    });
    sitting.watch((room) => {
      const playing = sitting.scene === "match" && room.phase === "playing";
      say(find(this, ".rules"), t(gameNamed(sitting.match?.game ?? room.game).help));
      find(this, ".during").hidden = sitting.scene !== "match";
      find(this, "[data-send=stop]").hidden = !playing || !room.you.host;
      find(document, "[data-send=pause]").hidden = !playing || room.public || Boolean(sitting.match?.paused);
    });
  }
}

customElements.define("room-menu", Menu);
