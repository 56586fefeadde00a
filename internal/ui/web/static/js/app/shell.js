// The app's one document. It owns the engine's Worker, and shows each of the site's pages in a frame.

import { app } from "./app.js";
import { pageAt } from "./place.js";
import { copyForPaper } from "./printing.js";
import { Router } from "./router.js";

const router = new Router(app);

addEventListener("beforeprint", () => router.screen && copyForPaper(router.screen.window.document));

router.start(pageAt(document.querySelector("meta[name=suavez-opening]")?.getAttribute("content") ?? ""));
