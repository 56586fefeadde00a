// <room-invite>: the room's code, link and QR code.

import { copy } from "../copy.js";
import { find } from "../dom.js";
import { onPress, say } from "../draw.js";
import { t } from "../texts.js";
import { sitting } from "./sitting.js";

class Invite extends HTMLElement {
  connectedCallback() {
    onPress(this, ".copy", () => this.#copy());
    const addresses = this.querySelector("select");
    addresses?.addEventListener("change", () => {
      find(this, ".qr").setAttribute("src", `/s/${sitting.code}/qr.svg?via=${addresses.selectedIndex}`);
      for (const address of document.querySelectorAll(".address")) say(address, addresses.value);
    });
  }

  async #copy() {
    const copied = await copy(find(this, ".address"));
    say(find(this, ".copied"), t(copied ? "room.invite.copied" : "room.invite.selected"));
  }
}

customElements.define("room-invite", Invite);
