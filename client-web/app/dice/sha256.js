// SHA-256 and its HMAC. Over plain HTTP, as on a LAN, `crypto.subtle` is unavailable.

const PRIMES = [...Array(312).keys()].filter((n) => n > 1 && [2, 3, 5, 7, 11, 13, 17].every((p) => p >= n || n % p));
/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const BLOCK = 64;

/** @param {number} word @param {number[]} turns */
const mixed = (word, ...turns) => turns.reduce((all, by) => all ^ ((word >>> by) | (word << (32 - by))), 0);

/** @param {number[]} bytes */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);
  let hash = START;
  for (let block = 0; block < padded.length; block += BLOCK) {
    const w = Array.from({ length: 16 }, (_, nth) => message.getInt32(block + 4 * nth));
    for (let t = 16; t < 64; t++) {
      const [far, near] = [mixed(w[t - 15], 7, 18) ^ (w[t - 15] >>> 3), mixed(w[t - 2], 17, 19) ^ (w[t - 2] >>> 10)];
      w[t] = (w[t - 16] + far + w[t - 7] + near) | 0;
    }
    const after = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, t) => {
      const carry = h + mixed(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + w[t];
      return [(carry + mixed(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c))) | 0, a, b, c, (d + carry) | 0, e, f, g];
    }, hash);
    hash = hash.map((word, nth) => (word + after[nth]) | 0);
  }
  return hash.flatMap((word) => [24, 16, 8, 0].map((by) => (word >>> by) & 0xff));
}

/** @param {number[]} key Of up to 64 bytes. @param {number[]} message */
export function hmac(key, message) {
  const pad = (/** @type {number} */ byte) => Array.from({ length: BLOCK }, (_, nth) => (key[nth] ?? 0) ^ byte);
  return sha256([...pad(0x5c), ...sha256([...pad(0x36), ...message])]);
}
