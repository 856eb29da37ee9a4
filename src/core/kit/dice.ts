import { type RuleError, refuseWith } from '../model/errors.js';
import { rollDie } from './random.js';

export function throwDice(
  game: { hidden: { random: number[] } },
  { count, sides }: Readonly<Record<'count' | 'sides', number>>,
): number[] {
  // In a draft, one new array costs less than eight edits of the old one.
  const random = game.hidden.random.slice();
  game.hidden.random = random;
  const dice: number[] = [];
  while (dice.length < count) dice.push(rollDie(random, sides));
  return dice;
}

/** A roll carries its dice exactly when `rules.manualDice` is set. */
export function checkDice(
  dice: readonly number[] | undefined,
  manualDice: boolean,
  count: number,
  sides: number,
): RuleError<'dice-required' | 'dice-not-allowed' | 'invalid-dice'> | undefined {
  if (!manualDice) {
    return (
      dice &&
      refuseWith('dice-not-allowed', { of: 'dice' }, 'Dice need rules.manualDice.', 'move.dice')
    );
  }
  if (!dice)
    return refuseWith(
      'dice-required',
      { of: 'dice' },
      'Give the dice that were thrown.',
      'move.dice',
    );
  if (dice.length === count && dice.every((face) => face >= 1 && face <= sides)) return undefined;
  return refuseWith(
    'invalid-dice',
    { of: 'dice', count, sides },
    `Give ${count} dice, each from 1 to ${sides}.`,
    'move.dice',
  );
}
