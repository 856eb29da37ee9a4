import type { Dice } from '../games/classic/model/rules.js';
import { isDouble } from '../games/classic/operations/dice.js';

/** All the falls of the dice that move a token alike. */
export interface Throw {
  readonly total: number;
  readonly double: boolean;
  readonly chance: number;
}

/** In how many ways the dice make each total. */
function waysByTotal({ count, sides }: Dice): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(ways.length + sides).fill(0);
    for (const [total, before] of ways.entries()) {
      for (let face = 1; face <= sides; face++) next[total + face] += before;
    }
    ways = next;
  }
  return ways;
}

export function throwsOf(dice: Dice): Throw[] {
  const falls = dice.sides ** dice.count;
  return waysByTotal(dice)
    .flatMap((ways, total) => {
      const face = total / dice.count;
      const alike = ways > 0 && Number.isInteger(face);
      const doubles = alike && isDouble(new Array<number>(dice.count).fill(face)) ? 1 : 0;
      return [
        { total, double: true, chance: doubles / falls },
        { total, double: false, chance: (ways - doubles) / falls },
      ];
    })
    .filter(({ chance }) => chance > 0);
}
