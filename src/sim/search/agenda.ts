// A view of classic does not show what an auction or a debt has put off. This works it out.

import { playerOf } from '../../core/kit/players.js';
import { BANK } from '../../core/model/state.js';
import { debtAwaited } from '../../games/classic/rules/debts.js';
import { isForSale, isPlaying, playersFrom } from '../../games/classic/operations/holdings.js';
import { debtAs } from '../../games/classic/operations/charges.js';
import type { Lookup } from '../../games/classic/model/game.js';
import type { ClassicView, Step } from '../../games/classic/model/state.js';
import { isAtRest } from '../../games/classic/turn/phase.js';

/**
 * An estate is sold in the order of the board. The move that left it to the bank lists its lots.
 * After that, they are taken to be the unsold lots further on, if its owner could have held them all.
 */
function estateAuctions(view: ClassicView, lookup: Lookup): Step[] {
  const { phase, current, events, players } = view;
  if (phase.type !== 'auction' || phase.prize !== 'lot') return [];
  if (isPlaying(view, current) && playerOf(view, current).square === phase.square) return [];
  const unsold = lookup.tables.lots
    .map(({ square }) => ({ type: 'auction', square }))
    .filter(({ square }) => square > phase.square && isForSale(view, square, lookup));
  const returned = events.flatMap((event) =>
    event.type === 'deedTransferred' && event.to === BANK ? [event.square] : [],
  );
  if (returned.length > 0) return unsold.filter(({ square }) => returned.includes(square));
  const leaver = players.reduce((a, b) => (b.bankruptAt > a.bankruptAt ? b : a));
  return unsold.length < leaver.estateChanges ? unsold : [];
}

/** Only a card that has each player pay, or be paid, makes a debt between two players. */
function otherCharges(view: ClassicView): Step[] {
  const debt = debtAwaited(view.phase);
  if (debt?.reason !== 'card' || debt.creditor === BANK) return [];
  const side = debt.debtor === view.current ? 'creditor' : 'debtor';
  const inTurn = playersFrom(view, view.current);
  return inTurn
    .slice(inTurn.indexOf(debt[side]) + 1)
    .map((other) => debtAs('charge', { ...debt, [side]: other }));
}

/** The move of a prisoner who owes the fine, or the second move of a roll of Mr. Monopoly. */
function moveToCome({ players, current: player, rules, events }: ClassicView): Step[] {
  const step = (type: string) => [{ type, player }];
  const { inJail, jailRolls } = playerOf({ players }, player);
  if (inJail && jailRolls >= rules.jailTurns) return step('leaveJail');
  const isRolled = events.some((at) => at.type === 'rolled' && at.speedDie === 'mrMonopoly');
  const isTaken = events.some((at) => at.type === 'moved' && at.cause === 'speedDie');
  return isRolled && !isTaken ? step('mrMonopoly') : [];
}

/** The next step last, as a state keeps them. */
export function agendaOf(view: ClassicView, lookup: Lookup): Step[] {
  if (view.outcome || isAtRest(view)) return [];
  return [...otherCharges(view), ...moveToCome(view), ...estateAuctions(view, lookup)].reverse();
}
