import type { PlayerId } from '../../../core/model/state.js';
import type { Draw, Lookup } from '../model/game.js';
import type { ClassicRollMove } from '../model/moves.js';
import type { ClassicView } from '../model/state.js';

export function totalOf(dice: readonly number[]): number {
  return dice.reduce((total, face) => total + face, 0);
}

export function isDouble(dice: readonly number[]): boolean {
  return dice.length > 1 && dice.every((face) => face === dice[0]);
}

/** A player's `roll`. Under `manualDice` it carries its dice, whose faces `draw` chooses. */
export function rollBy(
  view: ClassicView,
  player: PlayerId,
  lookup: Lookup,
  draw: Draw,
): ClassicRollMove {
  const { manualDice, dice } = lookup.rules;
  if (!manualDice) return { type: 'roll', player };
  const faces = Array.from({ length: dice.count }, () => 1 + draw(dice.sides));
  return lookup.tables.hooks.rollByHand.reduce<ClassicRollMove>(
    (roll, addDie) => addDie(roll, view, lookup, draw),
    { type: 'roll', player, dice: faces },
  );
}

/** With `manualDice` any throw is legal; the example is a low one that is no double. */
export function exampleRoll(view: ClassicView, player: PlayerId, lookup: Lookup): ClassicRollMove {
  let thrown = 0;
  return rollBy(view, player, lookup, () => thrown++ % 2);
}
