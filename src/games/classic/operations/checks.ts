import { checkSquare } from '../../../core/kit/arrivals.js';
import { checkTurn, playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { HOST } from '../../../core/model/state.js';
import type { Money } from '../model/board.js';
import type { Lookup, Refusal } from '../model/game.js';
import type { ClassicPhase } from '../model/phases.js';
import type { AnyClassicView, ClassicView } from '../model/state.js';
import { awaitVisitor, isAtRest, visitorIn } from '../turn/phase.js';
import { refuseAmount } from '../words/amounts.js';
import { awaitedIn } from '../words/phases.js';

export function wrongPhase({ phase }: ClassicView): Refusal {
  return refuseWith(
    'wrong-phase',
    { phase: phase.type },
    `Not now: the game is waiting for ${awaitedIn(phase)}.`,
  );
}

/** Lets through only the current player, and only in one phase. */
export function checkDue(
  view: ClassicView,
  player: PlayerId,
  phase: ClassicPhase['type'],
): Refusal {
  return view.phase.type === phase ? checkTurn(view, player) : wrongPhase(view);
}

export function checkIn(view: AnyClassicView, player: PlayerId): Refusal {
  const { bankrupt, name } = playerOf(view, player);
  return bankrupt ? refuseWith('player-out', { player }, `${name} is bankrupt.`) : undefined;
}

/** Refuses anyone but those whom a phase awaits. */
export function checkAwaited(
  view: ClassicView,
  player: PlayerId,
  awaited: readonly PlayerId[],
): Refusal {
  if (awaited.includes(player)) return undefined;
  if (awaited[0] === view.current) return checkTurn(view, player);
  const name = awaited[0] === HOST ? 'the host' : playerOf(view, awaited[0]).name;
  return refuseWith(
    'not-your-turn',
    { player: awaited[0], awaitedFor: 'decision' },
    `The game is waiting for ${name}.`,
  );
}

/** Lets through only the visitor, and only in one phase. */
export function checkVisitor(
  view: ClassicView,
  player: PlayerId,
  type: 'buy' | 'rentRoll' | 'payOrDraw',
): Refusal {
  const { phase } = view;
  return phase.type === type
    ? checkAwaited(view, player, awaitVisitor(view, phase))
    : wrongPhase(view);
}

/** Before a roll and before the end of a turn, anyone may see to their property. */
export function checkAtRest(view: ClassicView): Refusal {
  return isAtRest(view) ? undefined : wrongPhase(view);
}

/** So may a player who is awaited for a purchase, a bid on a lot, or a debt, but only to raise cash. */
export function checkMayRaise(view: ClassicView, player: PlayerId): Refusal {
  const { phase } = view;
  const awaited =
    (phase.type === 'debt' && phase.debtor === player) ||
    (phase.type === 'buy' && visitorIn(view, phase) === player) ||
    (phase.type === 'auction' &&
      phase.prize === 'lot' &&
      phase.leader !== player &&
      phase.bidders.includes(player));
  return awaited ? undefined : checkAtRest(view);
}

export function checkCash(view: ClassicView, player: PlayerId, amount: Money): Refusal {
  const { cash } = playerOf(view, player);
  return cash >= amount
    ? undefined
    : refuseAmount(view, 'cannot-afford', { player, amount, cash, shortfall: amount - cash });
}

export function checkOwns(
  view: ClassicView,
  player: PlayerId,
  square: number,
  lookup: Lookup,
): Refusal {
  if (view.squares[square]?.owner === player) return undefined;
  const offBoard = checkSquare(view, square);
  if (offBoard) return offBoard;
  const { isLot, name } = lookup.tables.places[square];
  return isLot
    ? refuseWith(
        'not-owner',
        { player, square },
        `${playerOf(view, player).name} does not own ${name}.`,
      )
    : refuseWith('not-a-lot', { square }, `${name} cannot be owned.`);
}

/** Neither a mortgage nor a trade may touch a group with buildings. */
export function checkUnbuilt(view: ClassicView, square: number, { tables }: Lookup): Refusal {
  const { group, name } = tables.places[square];
  if (!group.some((lot) => view.squares[lot].houses > 0)) return undefined;
  const message = `First sell every building in the group of ${name}.`;
  return refuseWith('group-has-buildings', { square }, message);
}
