/** The four words of an sfc32 generator. It is fast and even, but not cryptographic. */
export type RandomState = readonly number[];

/** The same seed and the same moves always give the same game. */
export type Seed = number | string;

/** Hashes the seed into every word, or neighbouring seeds would open with patterned rolls. */
export function seedRandom(seed: Seed): number[] {
  const text = String(seed);
  const random = [0x6a09e667, 0x3c6ef372, 0x510e527f, 0x1f83d9ab];
  for (let at = 0; at < text.length + 8; at++) {
    const word = at % 4;
    const mixed = random[word] + random[(at + 3) % 4] + (text.charCodeAt(at) + 1 || 0);
    random[word] = avalanche(mixed);
  }
  return random;
}

function avalanche(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** 128 random bits: the library's only impure act. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * Draws a whole number from 0 up to, but not including, `bound`, and moves the generator on.
 * Rules pass `state.hidden.random`.
 */
export function randomInt(random: number[], bound: number): number {
  const b = random[1];
  const c = random[2];
  const counter = random[3];
  const word = (random[0] + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  random[3] = (counter + 1) | 0;
  return Math.floor((word >>> 0) * 2 ** -32 * bound);
}

/** Throws one die with the game's generator. */
export function rollDie(random: number[], sides = 6): number {
  return 1 + randomInt(random, sides);
}

/** Shuffles `items` in place with the game's generator, and returns them. */
export function shuffle<Item>(random: number[], items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const pick = randomInt(random, last + 1);
    const item = items[pick];
    items[pick] = items[last];
    items[last] = item;
  }
  return items;
}
