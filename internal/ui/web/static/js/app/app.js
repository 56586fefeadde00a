// The shell's side of js/app/outside.js.

import { save } from "../save.js";
import { awaiting } from "./router.js";
import { copy } from "./saving.js";
import { address, arrived, ready } from "./server.js";
import { stayOffline } from "./updates.js";

async function keepRelease() {
  // After the engine has started, for which she may be waiting.
  const [{ keep }] = await Promise.all([arrived, ready]);
  // Elsewhere a browser may put a question that she would not understand.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
  await keep?.().then(stayOffline);
  return true;
}

/** @type {() => Promise<() => Promise<unknown>>} a browser's offer can be used once */
const nextOffer = () =>
  new Promise((resolve) => {
    const take = (/** @type {Event} */ offer) =>
      resolve(() => {
        app.installer = nextOffer();
        return Object(offer).prompt();
      });
    addEventListener("beforeinstallprompt", take, { once: true });
  });

/** @type {import("./outside.js").App} */
export const app = {
  address,
  copy,
  saveCopy: async (name, path) => save(name, await awaiting(copy(path))),
  offline: keepRelease().catch(() => false),
  installer: nextOffer(),
};
