// Back may bring the home page out of the browser's memory, from before there was a room to return to.

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
