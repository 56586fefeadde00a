/**
 * Adds to `received` every header, body and socket message that `page` receives from now on.
 * A response is held until it has been copied, since Chromium forgets bodies when the page moves on.
 */
export async function recordReceived(page, received) {
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  const chromium = await page.context().newCDPSession(page);
  chromium.on("Fetch.requestPaused", async ({ requestId, responseHeaders = [] }) => {
    // These fail for a redirect, which has no body, and for a request that the page has given up.
    const copy = await chromium.send("Fetch.getResponseBody", { requestId }).catch(() => ({ body: "" }));
    received.push(JSON.stringify(responseHeaders), `${Buffer.from(copy.body, copy.base64Encoded ? "base64" : "utf8")}`);
    await chromium.send("Fetch.continueRequest", { requestId }).catch(() => {});
  });
  await chromium.send("Fetch.enable", { patterns: [{ requestStage: "Response" }] });
}
