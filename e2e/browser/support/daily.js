// What a player does in the daily challenge, in any language.

import { expect } from "@playwright/test";
import { Forca } from "./forca.js";

/** Loses the word on purpose, and returns it. */
export async function loseWord(page) {
  for (let error = 1; error <= 6; error++) {
    await page.locator(".dare").click();
    await page.locator(".risk input").fill("z".repeat(error + 1));
    await page.keyboard.press("Enter");
    await expect(page.locator(".cemetery li")).toHaveCount(error);
  }
  await expect(page.locator("#next")).toBeVisible();
  return new Forca(page).word();
}

export async function guess(page, number) {
  const before = await page.locator(".hunt .chip").count();
  await page.locator("#guess input").fill(String(number));
  await page.keyboard.press("Enter");
  await expect(page.locator(".hunt .chip")).toHaveCount(before + 1);
}

/** Halves the range until the number is found, and returns it. */
export async function findNumber(page) {
  await expect(page.locator("#guess")).toBeVisible();
  for (;;) {
    const [low, high = low] = (await page.locator(".bounds").innerText()).match(/\d+/g).map(Number);
    if (await page.locator("#guess").isHidden()) return low;
    await guess(page, (low + high) >> 1);
  }
}
