import type { PlayerId } from '../../core/model/state.js';
import type { Lookup } from '../../games/classic/model/game.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { rollBy } from '../../games/classic/operations/dice.js';
import type { Random } from '../chance.js';

/** Under `manualDice` a bot throws for itself, and fairly. */
export function roll(
  view: ClassicView,
  player: PlayerId,
  lookup: Lookup,
  random: Random,
): ClassicMove {
  if (!lookup.rules.manualDice) return { type: 'roll', player };
  const draw = { random: (bound: number) => Math.floor(random() * bound) };
  return rollBy(lookup.tables.gameOf(view), player, draw);
}
