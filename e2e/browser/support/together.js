// A class of 35, and what its teacher and its pupils do when all play at once.

import { expect } from "@playwright/test";

const given = "Ana Bruno Camila Davi Eduarda Felipe Gabriela Heitor Isabela João Kauã Larissa".split(" ");
const family = ["Souza", "dos Santos Lima", "Oliveira"];
export const roster = Array.from({ length: 35 }, (_, at) => `${given[at % 12]} ${family[Math.floor(at / 12)]}`);

export const fruits = { maçã: "caiu na cabeça de Newton", melancia: "verde por fora", manga: "também é da camisa" };

/** Makes the class with one lesson, opens the lesson's page, and returns the class's code. */
export async function openLesson(teacher, plan = {}) {
  const words = Object.entries(fruits).map(([word, hint]) => ({ word, hint }));
  await teacher.goto("/turmas");
  const data = { title: "Frutas da feira", words, pupils: roster.map((name) => ({ name })), ...plan };
  const made = await teacher.request.post("/api/classes", { data });
  const { code, lesson } = await made.json();
  await teacher.goto(`/turmas/${code}/aulas/${lesson}`);
  return code;
}

/** Returns the word on a board, by its hint. */
export async function wordOn(page) {
  await expect(page.locator("forca-board .dare")).toBeVisible();
  const hint = await page.locator("forca-board .hint").innerText();
  return Object.keys(fruits).find((word) => hint.includes(fruits[word]));
}

/** Presses Enter until something is shown: the screen ignores one that comes just after a match has ended. */
export const enterUntil = (page, shown) =>
  expect(async () => {
    if (!(await shown.isVisible())) await page.keyboard.press("Enter");
    await expect(shown).toBeVisible({ timeout: 1000 });
  }).toPass();

/** Fails if anything of a big screen is out of sight. */
export async function expectWhole(page) {
  const spilt = await page.evaluate(() =>
    [...document.querySelectorAll("html, main :is(button, input, .name, h1)")]
      .filter((one) => {
        const box = one.getBoundingClientRect();
        return box.width > 1 && (box.bottom > innerHeight + 1 || box.right > innerWidth + 1 || box.top < 0);
      })
      .map((one) => one.outerHTML.slice(0, 80)),
  );
  expect(spilt).toEqual([]);
}

/** Returns the report's "found/played" of each pupil who has marks, by name. */
export async function marksOf(teacher, code) {
  const { pupils } = await (await teacher.request.get(`/api/classes/${code}`)).json();
  return Object.fromEntries(pupils.filter(({ played }) => played).map((p) => [p.name, `${p.found}/${p.played}`]));
}
