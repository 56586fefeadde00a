// Avatars, reactions, picking the winner, and a TV that holds everyone.

import { expect, expectAccessible, test } from "./fixtures.js";
import { bringCrowd, guests } from "./support/crowd.js";
import { noParty } from "./support/party.js";
import { answer, button, gather, openTV, pick, press, sees, start, television } from "./support/rooms.js";

const still = { ...television, reducedMotion: "reduce" };
const drawing = (badge) => badge.evaluate((element) => getComputedStyle(element).backgroundPosition);

/** Fails unless a TV shows each of these names whole, inside its list, in letters of some size. */
async function expectAllShown(tv, list, names, leastPx) {
  await expect(tv.locator(`${list} .name`)).toHaveCount(names.length);
  const shown = () =>
    tv.locator(list).evaluate((box, leastPx) => {
      const bottom = Math.min(box.getBoundingClientRect().bottom, innerHeight) + 1;
      const { top, right } = box.getBoundingClientRect();
      const legible = [...box.querySelectorAll(".name")].filter((name) => {
        const at = name.getBoundingClientRect();
        const whole = at.top >= top && at.bottom <= bottom && at.right <= right && name.scrollWidth <= at.width + 1;
        return whole && Number.parseFloat(getComputedStyle(name).fontSize) >= leastPx;
      });
      return legible.map((name) => name.textContent).sort();
    }, leastPx);
  await expect.poll(shown).toEqual([...names].sort());
  expect(await tv.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

test("an avatar is taken in one tap, and whoever is out reacts and picks the winner", async ({ device }) => {
  const { path, pages } = await gather(device, ["Ana", "Bia", "Caio"]);
  const [ana, bia] = pages;
  const tv = await openTV(device, path, still);
  await button(ana, "Coxinha").tap();
  await expect(button(ana, "Coxinha")).toHaveAttribute("aria-pressed", "true");
  const coxinha = await drawing(button(ana, "Coxinha").locator(".avatar"));
  await expect.poll(() => drawing(tv.locator(".guest .avatar").first())).toBe(coxinha);

  await noParty(ana);
  await start(ana);
  await expect(button(bia, "Palmas")).toBeVisible();
  await answer(ana, "xyzzy");
  await ana.getByRole("group", { name: "Quem vai ganhar?" }).getByRole("button", { name: "Caio" }).click();
  await expect(tv.locator(".ring li", { hasText: "Caio" }).getByLabel("1 na torcida")).toBeVisible();
  await expect(bia.getByText("Quem vai ganhar?")).toBeHidden();
  await expectAccessible(ana);

  const floated = tv.waitForFunction(() => document.querySelector(".reaction-sky .laugh + .name")?.textContent);
  await press(ana, "Risada");
  expect(await (await floated).jsonValue()).toBe("Ana");
  await expect(tv.locator(".reaction-sky > *")).toHaveCount(0);

  await answer(bia, "xyzzy");
  for (const page of [ana, tv]) await sees(page, /Caio venceu![\s\S]*Ana acertou quem ia ganhar!/);
  await expect(tv.locator(".podium .step").first()).toHaveText("Caio1º50 pontos");
  expect(await drawing(tv.locator(".standings li", { hasText: "Ana" }).locator(".avatar"))).toBe(coxinha);
});

for (const [count, leastPx] of [
  [10, 14],
  [60, 9],
]) {
  test(`${count} people fit a 1280×720 TV, and long names still differ`, async ({ device }) => {
    const names = ["Ana", "Maria Eduarda Nascimento", "Maria Eduarda Nogueira", ...guests].slice(0, count);
    const { path, pages } = await gather(device, names.slice(0, 1));
    const [host] = pages;
    await bringCrowd(host, path, names.slice(1));
    const tv = await openTV(device, path, still);
    await sees(tv, "Time Onça");
    await expectAllShown(tv, ".guests", names, leastPx);
    await pick(host, "Adivinhação");
    await expect(tv.getByText("Time Onça")).toBeHidden();
    await expectAllShown(tv, ".guests", names, leastPx);
    await start(host);
    await expectAllShown(tv, ".race", names, leastPx);
    await expectAccessible(tv);
    await press(host, "Menu");
    await host.locator("room-menu [data-send=stop]").click();
    await start(host, 5);
    await sees(tv, "RANKING");
    await expectAllShown(tv, ".standings", names, leastPx);
  });
}
