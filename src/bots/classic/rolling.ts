import { rollsSpeedDie } from '../../classic/house-rules/speed-die/rides.js';
import type { Lookup } from '../../classic/model/context.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { ClassicView } from '../../classic/model/state.js';
import type { PlayerId } from '../../core/model/state.js';
import { oneOf, type Random, throwByHand } from '../chance.js';

export function roll(
  view: ClassicView,
  player: PlayerId,
  lookup: Lookup,
  random: Random,
): ClassicMove {
  const { manualDice, dice, speedDieFaces } = lookup.rules;
  if (!manualDice) return { type: 'roll', player };
  const thrown = { type: 'roll', player, dice: throwByHand(dice, random) } as const;
  return rollsSpeedDie(view, lookup)
    ? { ...thrown, speedDie: oneOf(speedDieFaces, random) }
    : thrown;
}
