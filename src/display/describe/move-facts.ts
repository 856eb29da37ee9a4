import type { Move } from '../../core/model/state.js';
import type { Money } from '../../games/classic/model/board.js';
import { HOTEL } from '../../games/classic/model/board.js';
import { wrap } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { deedOf, saleOf } from '../../games/classic/queries.js';
import type { MoveFacts } from '../locale.js';

function squareOf(
  view: ClassicView,
  move: Move & Partial<Record<'square' | 'steps', number>>,
): number {
  const { phase, players, squares } = view;
  const here = players[move.player - 1]?.square ?? 0;
  if (move.type === 'takeBus') return wrap(here + (move.steps ?? 0), squares.length);
  return move.square ?? ('square' in phase ? phase.square : undefined) ?? here;
}

function priceOf(view: ClassicView, { type }: Move, square: number): Money | undefined {
  const { phase, rules } = view;
  const deed = square in view.squares ? deedOf(view, square) : undefined;
  if (type === 'buy') return deed?.price;
  if (type === 'build') return deed?.houseCost;
  if (type === 'sell') return deed && saleOf(view, square)?.proceeds;
  if (type === 'mortgage') return deed?.mortgageValue;
  if (type === 'unmortgage') return deed?.unmortgageCost;
  if (type === 'payFine') return rules.jailFine;
  return 'amount' in phase && (type === 'payCard' || type === 'payDebt') ? phase.amount : undefined;
}

function prizeOf(view: ClassicView, { type }: Move, square: number): MoveFacts['prize'] {
  const { phase, squares } = view;
  if (!(square in squares)) return 'lot';
  if (type === 'build')
    return squares[square].houses < view.rules.housesPerHotel ? 'house' : 'hotel';
  if (type === 'sell') return squares[square].houses === HOTEL ? 'hotel' : 'house';
  return phase.type === 'auction' ? phase.prize : 'lot';
}

/** Any move has them, legal or not, and an extension's too. */
export function moveFacts(view: ClassicView, move: Move): MoveFacts {
  const at = squareOf(view, move);
  return { at, price: priceOf(view, move, at) ?? 0, prize: prizeOf(view, move, at) };
}
