// After Back, the home page must show the way to the room that was left. That is at its top, and the browser may have
// kept the page from before there was a room.

history.scrollRestoration = "manual";
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
