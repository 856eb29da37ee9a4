import type { ClassicMove } from '../../classic/moves.js';
import type { Book } from '../../classic/rule.js';
import { rollsSpeedDie } from '../../classic/speed-die.js';
import type { ClassicView } from '../../classic/types.js';
import type { PlayerId } from '../../core/model/state.js';
import { oneOf, type Random, throwByHand } from '../chance.js';

export function roll(view: ClassicView, player: PlayerId, book: Book, random: Random): ClassicMove {
  const { manualDice, dice, speedDieFaces } = book.rules;
  if (!manualDice) return { type: 'roll', player };
  const thrown = { type: 'roll', player, dice: throwByHand(dice, random) } as const;
  return rollsSpeedDie(view, book) ? { ...thrown, speedDie: oneOf(speedDieFaces, random) } : thrown;
}
