import type { Dice } from '../games/classic/model/rules.js';

/** A bot's own stream. */
export type Random = () => number;

export function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** Under `manualDice` a bot throws for itself, and fairly. */
export function throwByHand({ count, sides }: Dice, random: Random): number[] {
  return Array.from({ length: count }, () => 1 + Math.floor(random() * sides));
}
