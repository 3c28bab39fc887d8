/** SHA-256 and HMAC (FIPS 180-4, RFC 2104). Browsers withhold their own from a page on plain HTTP. */

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((factor) => factor >= number || number % factor !== 0),
);
/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) >>> 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const BLOCK_BYTES = 64;

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** A number as four bytes, the highest first. @param {number} word */
export const bigEndian = (word) => [word >>> 24, (word >>> 16) & 255, (word >>> 8) & 255, word & 255];

/** @param {ArrayLike<number>} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  const words = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  words.setBigUint64(padded.length - 8, BigInt(message.length) * 8n);
  let state = FIRST_STATE;
  for (let offset = 0; offset < padded.length; offset += BLOCK_BYTES) {
    const schedule = Array.from({ length: 16 }, (_, index) => words.getUint32(offset + index * 4));
    let [a, b, c, d, e, f, g, h] = state;
    ROUND_CONSTANTS.forEach((constant, round) => {
      if (round >= 16) {
        const [early, late] = [schedule[round - 15], schedule[round - 2]];
        const mixed =
          (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
          (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10));
        schedule[round] = (schedule[round - 16] + schedule[round - 7] + mixed) | 0;
      }
      const first =
        h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + schedule[round];
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    });
    const before = state;
    state = [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) | 0);
  }
  return Uint8Array.from(state.flatMap(bigEndian));
}

/** @param {Uint8Array} key @param {number[]} message */
export function hmac(key, message) {
  const short = key.length > BLOCK_BYTES ? sha256(key) : key;
  const padded = (/** @type {number} */ mask) =>
    Array.from({ length: BLOCK_BYTES }, (_, index) => (short[index] ?? 0) ^ mask);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}
