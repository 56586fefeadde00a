// <local-time datetime>: a moment, on the reader's own clock.

const { lang } = document.documentElement;
const format = new Intl.DateTimeFormat(lang, { dateStyle: lang === "en" ? "medium" : "short", timeStyle: "short" });

customElements.define(
  "local-time",
  class extends HTMLElement {
    connectedCallback() {
      this.textContent = format.format(new Date(this.getAttribute("datetime") ?? ""));
    }
  },
);
