// The checks that several of classic's moves share. Each gives an error, or `undefined` if all is well.

import { checkSquare } from '../../../core/kit/arrivals.js';
import { playerOf } from '../../../core/kit/players.js';
import { type RuleError, refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { playerIn } from '../../../core/play/phases.js';
import { checkAtRest } from '../../../core/rules/refusals.js';
import type { Money } from '../model/board.js';
import type { Reader } from '../model/game.js';
import { refuseAmount } from '../words/amounts.js';

export type Refusal = RuleError | undefined;

/** Anyone may raise cash at rest. So may a player who is awaited to buy, bid for a lot or pay a debt. */
export function checkMayRaise(game: Reader, player: PlayerId): Refusal {
  const { view } = game;
  const { phase } = view;
  const isAwaited =
    (phase.type === 'debt' && phase.debtor === player) ||
    (phase.type === 'buy' && playerIn(view, phase) === player) ||
    (phase.type === 'auction' &&
      phase.prize === 'lot' &&
      phase.leader !== player &&
      phase.bidders.includes(player));
  return isAwaited ? undefined : checkAtRest(game);
}

export function checkCash({ view }: Reader, player: PlayerId, amount: Money): Refusal {
  const { cash } = playerOf(view, player);
  return cash >= amount
    ? undefined
    : refuseAmount(view, 'cannot-afford', { player, amount, cash, shortfall: amount - cash });
}

export function checkOwns({ view, tables }: Reader, player: PlayerId, square: number): Refusal {
  if (view.squares[square]?.owner === player) return undefined;
  const offBoard = checkSquare(view, square);
  if (offBoard) return offBoard;
  const { isLot, name } = tables.places[square];
  if (!isLot) return refuseWith('not-a-lot', { square }, `${name} cannot be owned.`);
  const message = `${playerOf(view, player).name} does not own ${name}.`;
  return refuseWith('not-owner', { player, square }, message);
}

/** The built lots that stop a lot from being mortgaged or traded: for a street, its owner's in its group. */
export function blockingLots({ view: { squares }, tables }: Reader, square: number): number[] {
  const { kind, group } = tables.places[square];
  const { owner } = squares[square];
  return group.filter(
    (lot) =>
      squares[lot].houses > 0 &&
      squares[lot].owner === owner &&
      (kind === 'street' || lot === square),
  );
}

export function checkUnbuilt(game: Reader, square: number): Refusal {
  if (blockingLots(game, square).length === 0) return undefined;
  const message = `First sell every building in the group of ${game.tables.places[square].name}.`;
  return refuseWith('group-has-buildings', { square }, message);
}

export function checkJailCards({ view }: Reader, player: PlayerId, needed: number): Refusal {
  const { jailCards, name } = playerOf(view, player);
  const held = jailCards.length;
  if (held >= needed) return undefined;
  const message = `${name} has ${held} jail cards, and needs ${needed}.`;
  return refuseWith('no-jail-card', { player, held, needed }, message);
}
