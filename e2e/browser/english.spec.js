import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { findNumber, loseWord } from "./support/daily.js";
import { Forca } from "./support/forca.js";
import { type } from "./support/rooms.js";

test.use({ serveArgs: "--lang en" });

function textsOf(lang) {
  const folder = new URL(`../../internal/i18n/texts/${lang}/`, import.meta.url);
  return Object.assign({}, ...readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder)))));
}

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const vocabulary = (texts) =>
  new Set(
    wordsOf(
      Object.values(texts)
        .join(" ")
        .replace(/\{\w+\}/g, " "),
    ),
  );
const english = textsOf("en");
const known = vocabulary(english);
const portugueseOnly = new Set([...vocabulary(textsOf("pt-BR"))].filter((word) => !known.has(word)));
const areas = new Set(Object.keys(english).map((key) => key.split(".")[0]));
const rawKey = new RegExp(`\\b(${[...areas].join("|")})\\.[a-z][\\w.-]*|\\{\\w+\\}`, "g");

/** Returns what is not English in all that a page can show or say, hidden parts included. Links are left out. */
async function foreign(page) {
  const text = await page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    const said = [];
    for (const element of copy.querySelectorAll("script, noscript, option[lang]")) element.remove();
    for (const element of copy.querySelectorAll("*")) {
      said.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
      element.append(" ");
      element.prepend(" ");
    }
    return `${copy.textContent} ${said.join(" ")}`.replace(/http\S+/g, "");
  });
  return [...new Set(wordsOf(text).filter((word) => portugueseOnly.has(word))), ...(text.match(rawKey) ?? [])];
}

async function expectEnglish(page, path) {
  if (path) await page.goto(path);
  expect.soft(await foreign(page), page.url()).toEqual([]);
}

const press = (page, key) => page.getByRole("button", { name: english[key], exact: true }).click();

test("the check for Portuguese finds it in a Portuguese page", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Português" }).click();
  await expect.poll(() => foreign(page)).toContain("criar");
});

test("the site, a room and the Forca show only English", async ({ owner: page, faults }) => {
  faults.allow(/status of 404/);
  await page.goto("/");
  await page.locator(".game.adivinhacao [value=sala]").click();
  await page.locator("room-door input").fill("Ann");
  await page.keyboard.press("Enter");
  await expect(page.locator("room-door")).toBeHidden();
  const room = new URL(page.url()).pathname;
  await expectEnglish(page);
  await press(page, "room.start");
  const secretOfThisSeed = 9;
  for (let tried = 1; tried <= secretOfThisSeed; tried++) {
    await type(page, String(tried));
    await expect(page.locator(".hunt .chip")).toHaveCount(tried);
  }
  await expect(page.getByText(english["coach.ask"])).toBeVisible();
  await expectEnglish(page);
  const site = ["/", "/nada", "/ranking", "/jogadores/1", "/jogadores/1/partidas/1", "/palavras"];
  const lists = ["/palavras/cores?busca=blue", "/palavras/cores/editar?palavra=Blue"];
  await page.goto(`${room}/tv`);
  await expect(page.locator("room-results")).toBeVisible();
  await expectEnglish(page);
  for (const path of [...site, ...lists, "/forca"]) await expectEnglish(page, path);
  await press(page, "gallows.play");
  await expect(page.locator("forca-board .keys")).toBeVisible();
  await expectEnglish(page);
});

test("the classroom and the daily challenge show only English", async ({ page: teacher, device }) => {
  await expectEnglish(teacher, "/turmas");
  await teacher.locator("#title").fill("5A");
  await teacher.locator("#text").fill("comet; has a tail\n123; a number");
  await press(teacher, "class.check");
  await expect(teacher.locator(".remarks button")).toBeVisible();
  await expectEnglish(teacher);
  await press(teacher, "class.create");
  const code = await teacher.locator("#code").innerText();
  const pupil = await device();
  await expectEnglish(pupil, await teacher.locator("#key").textContent());
  await expectEnglish(pupil, `/t/${code}`);
  await pupil.locator("#name").fill("Ann");
  await press(pupil, "pupil.start");
  await expect(pupil.locator("forca-board .keys")).toBeVisible();
  await new Forca(pupil).type("zcomet");
  await expect(pupil.locator("#next")).toBeVisible();
  await expectEnglish(pupil);
  await expectEnglish(pupil, `/t/${code}`);
  const { lesson, pupils } = await (await teacher.request.get(`/api/classes/${code}`)).json();
  const ann = `/alunos/${pupils[0].id}`;
  const inLesson = ["", ann, "/respostas"].map((path) => `/aulas/${lesson}${path}`);
  for (const path of ["", "/telao", "/alunos", ann, "/aulas", ...inLesson])
    await expectEnglish(teacher, `/turmas/${code}${path}`);
  await press(pupil, "join.next");
  await expectEnglish(pupil, `/t/${code}?dupla=1`);

  await pupil.goto("/desafio");
  await loseWord(pupil);
  await expectEnglish(pupil);
  await press(pupil, "daily.next");
  await findNumber(pupil);
  await expect(pupil.locator("#share")).toBeVisible();
  await expectEnglish(pupil);
});
