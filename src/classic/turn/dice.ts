import { throwDice } from '../../core/kit/dice.js';
import type { Context, Game, NextPhase } from '../model/context.js';
import type { ClassicRollMove } from '../model/moves.js';
import { chargeRent } from '../property/rent.js';

export function totalOf(dice: readonly number[]): number {
  let total = 0;
  for (let die = 0; die < dice.length; die++) total += dice[die];
  return total;
}

export function isDouble(dice: readonly number[]): boolean {
  for (let die = 1; die < dice.length; die++) if (dice[die] !== dice[0]) return false;
  return dice.length > 1;
}

/** A fresh roll for a utility's rent moves nothing, and is no double. */
export function rollForRent(
  game: Game,
  square: number,
  multiplier: number,
  thrown: ClassicRollMove['dice'],
  context: Context,
): NextPhase {
  if (context.rules.manualDice && !thrown) return { type: 'rentRoll', square, multiplier };
  const dice = thrown ?? throwDice(game, context.rules.dice);
  context.emit({ type: 'rolledForRent', player: game.current, dice });
  return chargeRent(game, game.current, square, multiplier * totalOf(dice), context);
}
