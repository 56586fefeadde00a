// A Worker that unpacks one pack, so that the home page stays alive meanwhile.

import { unpack } from "./unpack.js";

addEventListener("message", ({ data }) => {
  const buffer = unpack(data);
  postMessage(buffer, { transfer: [buffer] });
});
