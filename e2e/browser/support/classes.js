// What a teacher and her pupils do, by what is on the screen.

import { expect } from "@playwright/test";
import { Forca } from "./forca.js";
import { press } from "./rooms.js";

/** As Excel saves it on a Brazilian Windows: Windows-1252, semicolons and CRLF. */
export const spreadsheet = {
  name: "lista.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(
    "palavra;dica\r\nmaçã;caiu na cabeça de Newton\r\nlimão;azedo\r\n123;número\r\ncaju;tem castanha\r\nLIMAO;\r\n",
    "latin1",
  ),
};
export const wordOf = { Newton: "maçã", azedo: "limão", castanha: "caju" };

/** Makes a class from the spreadsheet, with three errors allowed, and returns its code. */
export async function openClass(teacher, beforeCreating = async () => {}) {
  await teacher.goto("/");
  await teacher.getByRole("link", { name: /^Turma/ }).click();
  await teacher.getByLabel("Nome da turma").fill("5º A");
  await teacher.getByLabel("Ou envie um arquivo").setInputFiles(spreadsheet);
  await teacher.getByLabel("Erros permitidos").selectOption("3");
  await expect(teacher.getByRole("grid")).toBeVisible();
  await beforeCreating();
  await press(teacher, "Criar a turma");
  return teacher.locator("#code").innerText();
}

/** Goes from a class's page to that of its current lesson. */
export const openLesson = (teacher) => teacher.getByRole("link", { name: "Abrir a aula e o relatório" }).click();

/** Pastes into a field, as the clipboard would. */
export const pasteInto = (field, text) =>
  field.evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  }, text);

export async function join(pupil, code, nickname) {
  await pupil.goto("/");
  await pupil.getByLabel("Tem um código?").fill(code.toLowerCase());
  await press(pupil, "Entrar");
  await pupil.getByLabel(/seu nome/i).fill(nickname);
  await press(pupil, "Começar");
}

/** Returns the word on a pupil's board, by its hint. */
export async function currentWord(pupil) {
  await expect(pupil.locator("forca-board .keys")).toBeVisible();
  const hint = await pupil.locator("forca-board .hint").innerText();
  return wordOf[hint.split(" ").at(-1)];
}

/** Plays so many words. For each, she first types its wrong letters, and then the right ones if she still can. */
export async function playWords(pupil, wrongLetters, count = 3) {
  for (let played = 0; played < count; played++) {
    const word = await currentWord(pupil);
    const wrong = wrongLetters[word] ?? "";
    const right = new Set(word.normalize("NFD").replace(/\p{M}/gu, ""));
    await new Forca(pupil).type(wrong.length < 3 ? wrong + [...right].join("") : wrong);
    await pupil.locator("#next").click();
    await expect(pupil.locator("#next")).toBeHidden();
  }
}
