// What a person does in Stop.

import { expect } from "@playwright/test";

export const lines = (page) => page.locator("adedonha-sheet input");
export const card = (page, word) => page.locator("adedonha-answers li", { hasText: word });
export const reaches = (page, phase) => expect(page.locator("adedonha-table")).toHaveAttribute("data-phase", phase);

/** Types from the focused line on, with an Enter after each word. */
export async function write(page, words) {
  await expect(page.locator("adedonha-sheet input:focus")).toBeVisible();
  for (const word of words) {
    await page.keyboard.insertText(word);
    await page.keyboard.press("Enter");
  }
}

export async function pickLetters(host, letters) {
  await host.locator(".letter-picker summary").click();
  for (const letter of letters) await host.getByRole("checkbox", { name: letter, exact: true }).check();
}
