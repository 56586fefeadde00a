// Homework, from the teacher's link or file, through play with no network, to her report.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  test as base,
  expect,
  expectAccessible,
  expectNoOverflow,
  frameOf,
  oneFile,
  screenOf,
} from "./app-fixtures.js";
import { binary } from "./support/build.js";
import { currentWord } from "./support/classes.js";
import { button, press } from "./support/rooms.js";
import { Server } from "./support/server.js";

const smallPhone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
const words = [
  { word: "limão", hint: "azedo" },
  { word: "caju", hint: "tem castanha" },
];

const test = base.extend({
  /** Starts a program with some flags, and returns the owner's page on a lesson of a class of three. */
  teach: async ({ browser, faults }, use) => {
    const [servers, context] = [[], await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })];
    await use(async (flags, program) => {
      const school = new Server(flags, program);
      servers.push(school);
      await school.start();
      await faults.watch(context, school.url);
      const page = await context.newPage();
      await page.goto(school.ownerUrl);
      const pupils = ["Ana Clara de Souza", "Ana Beatriz Lima", "João Pedro Souza"].map((name) => ({ name }));
      const data = { title: "Frutas", maxErrors: 2, words, pupils };
      const { code, lesson } = await (await page.request.post(`${school.url}/api/classes`, { data })).json();
      await page.goto(`${school.url}/turmas/${code}/aulas/${lesson}`);
      await page.getByRole("link", { name: "Lição de casa" }).click();
      return page;
    });
    await context.close();
    await Promise.all(servers.map((school) => school.dispose()));
  },
});

async function begin(site, name) {
  await site.getByLabel(/nome e sobrenome/i).fill(name);
  await press(site, "Começar");
}

/** Plays the word on the board, which she finds unless it is the one that she misses. */
async function playWord(site, missed) {
  const word = await currentWord(site);
  const letters = word === missed ? "XZ" : { limão: "LIMAO", caju: "CAJU" }[word];
  for (const letter of letters) await press(site, letter);
  await site.locator("#next").click();
  await expect(site.locator("#next")).toBeHidden();
}

async function saveCopy(page, cause, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  expect(download.suggestedFilename()).toBe(name);
  await download.saveAs(test.info().outputPath(name));
  return test.info().outputPath(name);
}

/** Does the homework in a copy of the one file, with no network, and returns the receipt's message. */
async function playCopy(device, file, name) {
  const laptop = await device({ offline: true, reducedMotion: "reduce" });
  const site = screenOf(laptop);
  await laptop.goto(pathToFileURL(file).href);
  await begin(site, name);
  await playWord(site, "caju");
  await playWord(site, "caju");
  return site.locator("#receipt").textContent();
}

async function paste(teacher, chat) {
  await teacher.getByLabel("Conversa com os comprovantes").fill(chat);
  await press(teacher, "Ler os comprovantes");
}

const byPupil = (teacher) => teacher.getByRole("region", { name: "Por aluno" }).locator("tbody tr");

test("a lesson goes home by link and by file, and its receipts join the report", async ({ teach, server, device }) => {
  const teacher = await teach([]);
  await teacher.getByLabel("Endereço do aplicativo").fill(`${server.url}index.html`);
  await press(teacher, "Guardar o endereço");
  await press(teacher, "Copiar a mensagem");
  const [link] = /http\S+/.exec(await teacher.evaluate(() => navigator.clipboard.readText()));

  let phone = await device(smallPhone);
  await phone.context().addInitScript(() => {
    navigator.share = async ({ text }) => void Object.assign(top, { shared: text });
  });
  await phone.goto(link);
  await begin(screenOf(phone), "ana");
  await playWord(screenOf(phone));
  await phone.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  const context = phone.context();
  await phone.close();

  phone = await context.newPage();
  const site = screenOf(phone);
  await phone.goto(link);
  await begin(site, "Joao");
  await playWord(site, "limão");
  await playWord(site, "limão");
  const joao = await site.locator("#receipt").textContent();
  await site.getByRole("link", { name: "Outra pessoa vai fazer a lição" }).click();
  await site.getByRole("link", { name: "Continuar como ana" }).click();
  await expect(site.getByRole("heading", { name: "Palavra 2 de 2" })).toBeVisible();
  await playWord(site);
  await expect(site.getByText("Acertou 2 de 2 palavras.")).toBeVisible();
  await expectNoOverflow(await frameOf(phone));
  await expectAccessible(phone);
  await press(site, "Enviar…");
  const ana = await phone.evaluate(() => window.shared);

  const file = await saveCopy(teacher, () => press(teacher, "Salvar como arquivo"), "licao-frutas.html");
  expect(readFileSync(file, "utf8")).not.toContain("castanha");
  const beatriz = await playCopy(device, file, "Ana Beatriz");

  const messages = [joao, ana, beatriz.slice(0, -3), beatriz];
  await paste(teacher, messages.map((text, at) => `[19:0${at}, 10/03/2026] +55 11 91234-5678: ${text}`).join("\n"));
  await expect(teacher.getByRole("heading", { name: "2 comprovantes entraram no relatório" })).toBeVisible();
  await expect(teacher.locator("#repeated")).toContainText("Linha 6: o de Ana Beatriz, igual ao da linha 8");
  await expectAccessible(teacher);
  await teacher.getByLabel("Linha 4: ana, 2 de 2").selectOption("É de Ana Clara de Souza");
  await press(teacher, "Confirmar");
  await expect(teacher.getByRole("heading", { name: "3 comprovantes no relatório" })).toBeVisible();
  await teacher.getByRole("link", { name: "Ver o relatório da aula" }).click();
  await expect(byPupil(teacher)).toHaveText([
    /Ana Beatriz Lima\s+Enviado pelo aluno\s+Terminou\s*1\s*2/,
    /Ana Clara de Souza\s+Enviado pelo aluno\s+Terminou\s*2\s*0/,
    /João Pedro Souza\s+Enviado pelo aluno\s+Terminou\s*1\s*2/,
  ]);
});

test("a program with no app beside it copies the one file that she picks", async ({ teach }) => {
  const alone = test.info().outputPath("bin", "suavez");
  mkdirSync(dirname(alone), { recursive: true });
  copyFileSync(binary, alone);
  const teacher = await teach(["--app-url", "escola.example/jogos"], alone);
  const [address, path] = (await teacher.locator("#link").textContent()).split("#");
  expect(address).toBe("https://escola.example/jogos/");
  await press(teacher, "Salvar como arquivo");
  const picker = teacher.getByLabel("Onde está o suavez.html?");
  await picker.setInputFiles({ name: "prova.html", mimeType: "text/html", buffer: Buffer.from("<p>Prova") });
  await expect(teacher.getByText("prova.html não é o suavez.html")).toBeVisible();
  const file = await saveCopy(teacher, () => picker.setInputFiles(fileURLToPath(oneFile)), "licao-frutas.html");
  const original = readFileSync(new URL(oneFile), "utf8");
  expect(readFileSync(file, "utf8") === original.replace('opening" content="', `$&${path}`)).toBe(true);
});

test("the one file sets homework and reads an exported chat by itself", async ({ page, site, device }) => {
  await page.goto(oneFile);
  await site.getByRole("link", { name: /^Lição de casa/ }).click();
  await site.getByRole("link", { name: "Criar lições e ler comprovantes" }).click();
  await site.locator("#lesson").fill("Frutas do 3º B");
  await site.getByLabel("Erros permitidos").selectOption("2");
  await site.getByLabel("Digite ou cole as palavras").fill("limão; azedo\ncaju; tem castanha");
  await press(site, "Conferir a lista");
  await expect(site.getByRole("grid")).toBeVisible();
  await press(site, "Criar a lição");
  const file = await saveCopy(page, () => press(site, "Salvar como arquivo"), "licao-frutas-do-3o-b.html");
  const receipt = await playCopy(device, file, "Bia Nunes");

  const choose = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(site, /conversa exportada/).click()]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await choose("Conversa.zip", "PK\x03\x04…");
  await expect(site.getByText("Esse arquivo é um .zip")).toBeVisible();
  await choose("_chat.txt", `\u200e[10/03/2026, 19:02:15] Mãe da Bia: ${receipt}\r\n`);
  await expect(site.getByRole("heading", { name: "1 comprovante entrou no relatório" })).toBeVisible();
  await page.reload();
  await expect(byPupil(site)).toHaveText([/Bia Nunes\s+Enviado pelo aluno\s+Terminou\s*1\s*2/]);
  const link = site.getByRole("link", { name: "CSV: Alunos" });
  const sheet = await saveCopy(page, () => link.click(), "licao-frutas-do-3o-b-alunos.csv");
  expect(readFileSync(sheet, "utf8")).toContain("Bia Nunes;2;1;50;2;X (1) Z (1);Enviado pelo aluno");
});
