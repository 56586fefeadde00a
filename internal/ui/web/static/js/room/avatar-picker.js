// <avatar-picker>: every avatar, to be taken with one tap.

import { find, make, verbatim } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { t } from "../texts.js";
import { avatar } from "./figures.js";
import { sitting } from "./sitting.js";

/** @import { Lobby } from "../wire.js" */

class AvatarPicker extends HTMLElement {
  /** The member who is choosing, of those on this device. */
  #member = 0;

  connectedCallback() {
    const buttons = t("show.avatars")
      .split(",")
      .map((title, at) => {
        const button = make("button", "", avatar({ avatar: at + 1 }));
        button.setAttribute("aria-label", title);
        return Object.assign(button, { type: "button", title, value: at + 1 });
      });
    this.append(make("h2", ""), make("p", "row choosers"), make("div", "album", ...buttons));
    onPress(this, ".album button", ({ value }) => {
      sitting.order({ type: "avatar", member: this.#member, avatar: Number(value) });
    });
    onPress(this, ".choosers button", ({ value }) => {
      this.#member = Number(value);
      if (sitting.room) this.#show(sitting.room);
    });
    sitting.watch((room) => this.#show(room));
  }

  /** @param {Lobby} room */
  #show(room) {
    const own = room.members.filter(({ id }) => room.you.members.includes(id));
    const chooser = own.find(({ id }) => id === this.#member) ?? own[0];
    this.hidden = !chooser;
    if (!chooser) return;
    this.#member = chooser.id;
    say(find(this, "h2"), own.length > 1 ? t("show.avatarOf", { name: chooser.name }) : t("show.avatar"));
    const choosers = find(this, ".choosers");
    choosers.hidden = own.length < 2;
    fill(
      choosers,
      own.map((member) => {
        const button = verbatim(make("button", member === chooser ? "small primary" : "small", member.name));
        button.setAttribute("aria-pressed", String(member === chooser));
        return Object.assign(button, { type: "button", value: member.id });
      }),
    );
    for (const [at, button] of this.querySelectorAll(".album button").entries()) {
      button.setAttribute("aria-pressed", String(at + 1 === chooser.avatar));
    }
  }
}

customElements.define("avatar-picker", AvatarPicker);
