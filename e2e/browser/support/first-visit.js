// A guest's way into a room, from an empty cache.

/**
 * Opens a room's address, gives a name as soon as it is asked, and resolves once she is in the list of people: to the
 * milliseconds that it took, and to every request made by the time that the page falls quiet.
 */
export async function takeSeat(page, address, name) {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  page.on("websocket", (socket) => requests.push(socket.url()));
  // In the page, so that the driver's own delays are not counted.
  await page.addInitScript((name) => {
    const shown = (selector) => document.querySelector(selector)?.offsetParent;
    const until = (ready) =>
      new Promise((resolve) => {
        const look = () => (ready() ? resolve() : requestAnimationFrame(look));
        look();
      });
    window.seated = (async () => {
      await until(() => shown("#name"));
      document.querySelector("#name").value = name;
      document.querySelector("#name").form.requestSubmit();
      await until(() => shown(".lobby .roster")?.textContent.includes(name));
      return performance.now();
    })();
  }, name);
  await page.goto(address, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.seated);
  for (let seen = 0; seen < requests.length; await page.waitForTimeout(500)) seen = requests.length;
  return { ms, requests };
}
