import { randomInt, seedRandom } from '../../src/core/kit/random.js';

const WORDS = 2 ** 32;

/** A seeded source of random choices. */
export class Random {
  private readonly stream: number[];

  constructor(seed: string) {
    this.stream = seedRandom(seed);
  }

  between(low: number, high: number): number {
    return low + ((high - low) * randomInt(this.stream, WORDS)) / WORDS;
  }

  /** A whole number from `low` to `high`, which are both possible. */
  integer(low: number, high: number): number {
    return low + randomInt(this.stream, high - low + 1);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)];
  }
}
