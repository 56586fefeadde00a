// Reads the .lzma format, as internal/app/lzma writes it: with its size, and no bits of a place's number.
// No browser has it, and gzip would leave the engine a third larger.

const headerBytes = 13;
const afterLiteral = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
/** The first of the states that follow a copy. */
const afterCopy = 7;

// Where each table of odds starts.
const isCopy = 0;
const isRepeat = 12;
const isLong = 24;
const isOlder = 36;
const slots = 72;
const near = slots + 4 * 64;
const aligned = near + 128;
const freshLengths = aligned + 16;
const repeatLengths = freshLengths + 512;
const literals = repeatLengths + 512;

class RangeDecoder {
  /**
   * @param {Uint8Array} bytes
   * @param {number} tables how many odds there are
   */
  constructor(bytes, tables) {
    this.bytes = bytes;
    this.at = headerBytes + 5;
    this.odds = new Uint16Array(tables).fill(1024);
    // The width of the range, and the place in it. As properties, numbers this large would be boxed.
    this.range = Uint32Array.of(-1, new DataView(bytes.buffer, bytes.byteOffset).getUint32(headerBytes + 1));
  }

  /** @param {number} which odds */
  bit(which) {
    const { range, odds } = this;
    const chance = odds[which];
    const bound = Math.imul(range[0] >>> 11, chance) >>> 0;
    let bit = 0;
    if (range[1] < bound) {
      range[0] = bound;
      odds[which] = chance + ((2048 - chance) >> 5);
    } else {
      range[0] -= bound;
      range[1] -= bound;
      odds[which] = chance - (chance >> 5);
      bit = 1;
    }
    if (range[0] < 1 << 24) this.widen();
    return bit;
  }

  widen() {
    this.range[0] <<= 8;
    this.range[1] = (this.range[1] << 8) | this.bytes[this.at++];
  }

  /**
   * @param {number} table
   * @param {number} count of bits, which come from the top
   */
  tree(table, count) {
    let node = 1;
    while (node < 1 << count) node = (node << 1) | this.bit(table + node);
    return node - (1 << count);
  }

  /**
   * @param {number} table
   * @param {number} count of bits, which come from the bottom
   */
  backwards(table, count) {
    let value = 0;
    for (let node = 1, i = 0; i < count; i++) {
      node = (node << 1) | this.bit(table + node);
      value |= (node & 1) << i;
    }
    return value;
  }

  /** @param {number} count of bits, at even odds */
  plain(count) {
    const { range } = this;
    let value = 0;
    for (let i = 0; i < count; i++) {
      range[0] >>>= 1;
      const bit = range[1] < range[0] ? 0 : 1;
      range[1] -= range[0] & -bit;
      value = (value << 1) | bit;
      if (range[0] < 1 << 24) this.widen();
    }
    return value;
  }

  /**
   * @param {number} table
   * @param {number} foreseen the byte that the last copy would have gone on with, or -1
   */
  literal(table, foreseen) {
    let node = 1;
    for (let i = 7, agrees = foreseen >= 0; i >= 0; i--) {
      const expected = (foreseen >> i) & 1;
      node = (node << 1) | this.bit(table + (agrees ? (1 + expected) << 8 : 0) + node);
      agrees &&= (node & 1) === expected;
    }
    return node & 0xff;
  }

  /** @param {number} table */
  length(table) {
    if (!this.bit(table)) return 2 + this.tree(table + 8, 3);
    return this.bit(table + 1) ? 18 + this.tree(table + 256, 8) : 10 + this.tree(table + 16, 3);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.tree(slots + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const rest = (slot >> 1) - 1;
    const top = (2 | (slot & 1)) << rest;
    if (slot < 14) return 1 + top + this.backwards(near + top - slot, rest);
    return 1 + top + (this.plain(rest - 4) << 4) + this.backwards(aligned, 4);
  }
}

/**
 * Returns what was packed. It cannot tell damage, so check the bytes first.
 * @param {Uint8Array} packed
 */
export function decompress(packed) {
  const contextBits = packed[0];
  const data = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const read = new RangeDecoder(packed, literals + (0x300 << contextBits));
  const distances = Int32Array.of(1, 1, 1, 1);
  for (let at = 0, state = 0; at < data.length; ) {
    const copied = state >= afterCopy;
    if (!read.bit(isCopy + state)) {
      const table = literals + 0x300 * (at && data[at - 1] >> (8 - contextBits));
      data[at] = read.literal(table, copied ? data[at - distances[0]] : -1);
      at++;
      state = afterLiteral[state];
      continue;
    }
    let [length, distance, replaced] = [1, 0, 0];
    if (read.bit(isRepeat + state)) {
      while (replaced < 3 && read.bit(isOlder + 12 * replaced + state)) replaced++;
      if (replaced || read.bit(isLong + state)) length = read.length(repeatLengths);
      distance = distances[replaced];
      state = copied ? 11 : length > 1 ? 8 : 9;
    } else {
      length = read.length(freshLengths);
      distance = read.distance(length);
      replaced = 3;
      state = copied ? 10 : 7;
    }
    for (; replaced > 0; replaced--) distances[replaced] = distances[replaced - 1];
    distances[0] = distance;
    for (const end = at + length; at < end; at++) data[at] = data[at - distance];
  }
  return data;
}
