// A game that the browser code has never heard of, played from its description alone.

import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { withToyGame } from "./support/build.js";
import { answer, button, field, gather, openTV, pick, press, sees, sitDown, start } from "./support/rooms.js";

test.use({ program: withToyGame });

test("it is set up and played in a room, through every kind of form", async ({ device }) => {
  const { path, pages } = await gather(device, ["Ana", "Bia"]);
  const [ana, bia] = pages;
  const tv = await openTV(device, path);
  await pick(ana, "Eco");
  await pick(ana, "Longa");
  await ana.getByLabel("Repetições").selectOption("4");
  await sees(bia, /Eco\s+Longa\s+Repetições: 4\s+120 s\s+Repita a palavra/);
  await ana.getByLabel("Suspense no fim").click();
  await ana.getByLabel("Rapidinha").click();
  await expect(ana.getByLabel("Repetições")).toHaveValue("1");
  await sees(ana, "De 15 a 600");
  await expect(ana.getByText("Escolher categorias")).toBeHidden();
  await start(ana, 5);
  await sees(ana, "15–600");
  await start(ana);

  await sees(tv, "Vale 1 repetição");
  await sees(ana, "Repita “abracadabra”:");
  await answer(ana, "abracadabra");
  await sees(tv, "Ana: Isso! +10");
  await sees(ana, "Ana, quer o bônus?");
  await expect(field(ana)).toBeHidden();
  await press(ana, "Quero");
  await answer(bia, "oi");
  await sees(bia, "Bia não pontuou.");
  await press(bia, "Dispenso");

  const drafted = ana
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framereceived", ({ payload }) => payload.includes("azul")));
  await ana.reload();
  await ana.getByLabel("Uma cor").fill("<azul>");
  await drafted;
  await ana.reload();
  await expect(ana.getByLabel("Uma cor")).toHaveValue("<azul>");
  await pick(ana, "Longa");
  await bia.getByLabel("Uma cor").fill("verde");
  await expectNoOverflow(ana);
  await expectAccessible(ana);
  await press(ana, "Enviar");
  await sees(tv, "Ana respondeu <azul> e longa.");
  await expect(bia.getByLabel("Uma cor")).toHaveValue("verde");
  await pick(bia, "Curta");
  await press(bia, "Enviar");
  await expect(button(ana, "Revelar")).toBeVisible();
  await expect(bia.locator(".whose")).toHaveText("");
  await expect(button(bia, "Revelar")).toBeHidden();
  await press(ana, "Revelar");
  for (const page of [ana, bia]) await sees(page, /Ana venceu!.*15 pontos.*1 eco.*0 ecos/s);
  await sees(tv, /Ana venceu!.*15 pontos/s);
});

test("it has a card on the home page, and a table on one device with its own seats", async ({ page }) => {
  await sitDown(page, "eco", "juntos");
  const count = page.getByLabel("Número de jogadores");
  // It has four seats, so a fifth person makes teams.
  for (const [people, inFirstTeam] of [
    ["5", 3],
    ["4", 0],
    ["1", 0],
    ["2", 0],
  ]) {
    await count.selectOption(people);
    await expect(page.getByLabel("Time Onça")).toHaveCount(inFirstTeam);
  }
  await page.getByLabel("Nome do jogador 1").fill("Ana");
  await page.getByLabel("Nome do jogador 2").fill("Bia");
  await start(page, 0);
  await sees(page, /Repita “oi”:\s+Vez do jogador Ana/);
});
