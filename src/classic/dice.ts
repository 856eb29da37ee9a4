import { throwDice } from '../core/dice.js';
import type { ClassicRollMove } from './moves.js';
import { chargeRent } from './rent.js';
import type { Game, Table, Wait } from './rule.js';

export function totalOf(dice: readonly number[]): number {
  let total = 0;
  for (const face of dice) total += face;
  return total;
}

export function isDouble(dice: readonly number[]): boolean {
  return dice.length > 1 && dice.every((face) => face === dice[0]);
}

/** A fresh roll for a utility's rent moves nothing, and is no double. */
export function rollForRent(
  game: Game,
  square: number,
  multiplier: number,
  thrown: ClassicRollMove['dice'],
  table: Table,
): Wait {
  if (table.rules.manualDice && !thrown) return { type: 'rentRoll', square, multiplier };
  const dice = thrown ?? throwDice(game, table.rules.dice);
  table.emit({ type: 'rolledForRent', player: game.current, dice });
  return chargeRent(game, game.current, square, multiplier * totalOf(dice), table);
}
