// A pupil at a lesson's screen.

import { expect } from "@playwright/test";

export const fruit = [{ word: "maçã", hint: "vermelha" }, { word: "limão", hint: "azedo" }, { word: "caju" }];

/** Makes a class whose lesson has a plan, and sits Ana at it. */
export async function sitAt(pupil, plan) {
  await pupil.goto("/");
  const code = await pupil.evaluate(
    async (asked) => {
      const post = (path, body) =>
        fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
      const { code } = await (await post("/api/classes", asked)).json();
      await post(`/api/classes/${code}/pupils`, { name: "Ana" });
      return code;
    },
    { title: "Feira", ...plan },
  );
  await pupil.goto(`/t/${code}`);
  return code;
}

export const parrotSays = (pupil, text) => expect(pupil.locator("parrot-host p")).toContainText(text);

export async function answer(pupil, text) {
  await pupil.locator("#desk .answer input").fill(text);
  await pupil.keyboard.press("Enter");
}

/** Gives a page these voices, and keeps in `window.said` what each is asked to say. */
export function lendVoices(page, voices) {
  return page.addInitScript((lent) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => lent;
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  }, voices);
}
