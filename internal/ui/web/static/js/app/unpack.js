// Opens a pack, as internal/app/publish makes it.

import { decompress } from "./lzma.js";

/** The instructions after which calls.go has left differences in place of numbers. */
const beforeCounters = [Uint8Array.of(0x24, 0x00, 0x20, 0x01, 0x42), Uint8Array.of(0x23, 0x00, 0x21, 0x01, 0x0d)];

/** @param {Uint8Array} packed bytes that have been verified */
export function unpack(packed) {
  const data = decompress(packed);
  const lasts = beforeCounters.map(() => new Uint8Array(5));
  for (let at = 0; at < data.length; at++) {
    const kind = beforeCounters[0][0] - data[at];
    if (kind !== 0 && kind !== 1) continue;
    const before = beforeCounters[kind];
    let same = 1;
    while (same < before.length && data[at + same] === before[same]) same++;
    if (same < before.length) continue;
    at += before.length - 1;
    const last = lasts[kind];
    for (let i = 0, more = true; more && i < last.length && at + 1 < data.length; i++) {
      at++;
      last[i] = data[at] = (data[at] & 0x80) | ((data[at] + last[i]) & 0x7f);
      more = data[at] >= 0x80;
    }
  }
  return data.buffer;
}
