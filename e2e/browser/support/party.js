import { expect } from "@playwright/test";

/** Turns Festa off, so that a wrong word is a fault at once. */
export async function noParty(host) {
  await expect(host.getByLabel("Festa")).toBeChecked();
  await host.getByLabel("Festa").click();
}
