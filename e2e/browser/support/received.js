/**
 * Adds to `received` every header, body and socket message that `page` receives from now on.
 * A response is copied before the page gets it, since Chromium forgets bodies when the page moves on.
 */
export async function recordReceived(page, received) {
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  await page.route("**/*", async (route) => {
    const response = await route.fetch({ maxRedirects: 0 });
    received.push(JSON.stringify(response.headers()), await response.text());
    await route.fulfill({ response });
  });
}
