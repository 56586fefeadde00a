// A full room on a 720p TV, read from a sofa.

import { expect, test } from "./fixtures.js";
import { bringCrowd, guests } from "./support/crowd.js";
import { gather, openTV, pick, sees, start, television } from "./support/rooms.js";

const legiblePx = 20;

/** Gives the names that are whole, on the screen, and large enough. */
const legible = (names) =>
  names.evaluateAll((all, least) => {
    const isLegible = (name) => {
      const { x, y, width, height } = name.getBoundingClientRect();
      return (
        name.contains(document.elementFromPoint(x + width / 2, y + height / 2)) &&
        name.scrollWidth <= name.clientWidth + 1 &&
        Number.parseFloat(getComputedStyle(name).fontSize) >= least
      );
    };
    return all.filter(isLegible).map((name) => name.textContent);
  }, legiblePx);

test("sixty names are legible in the lobby and in the results, though one is long", async ({ device }) => {
  const { pages, path } = await gather(device, ["Ana"]);
  const [ana] = pages;
  await bringCrowd(ana, path, [...guests, "Maria Eduarda Nascimento"]);
  const tv = await openTV(device, path, { ...television, reducedMotion: "reduce" });
  const expectLegible = (selector) =>
    expect.poll(() => legible(tv.locator(selector))).toEqual(expect.arrayContaining(guests));
  await sees(tv, "Time Onça");
  await expectLegible(".guests .name");
  await pick(ana, "Adivinhação");
  await expect(tv.locator(".squad")).toHaveCount(0);
  await expectLegible(".guests .name");
  await start(ana, 1);
  await expect(tv.locator(".standings li")).toHaveCount(60);
  await expectLegible(".standings .name");
});
