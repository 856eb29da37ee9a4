import { playerOf } from '../../core/kit/players.js';
import { remark } from '../../core/kit/remark.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Game, Seat, Table } from '../model/context.js';
import { interestOn } from '../property/mortgage.js';
import { sellDownTo } from '../property/sites.js';
import { transferJailCard } from '../turn/jail.js';
import { finish } from './ending.js';
import { isIn, lotsOf, setHouses, transferDeed } from './holdings.js';
import { chargeNext, owed, pay } from './money.js';

/** Buildings go to the bank, which pays for them only if a player stands to get the cash. */
function handOverEstate(
  game: Game,
  leaver: Seat,
  lots: number[],
  heir: PlayerId,
  table: Table,
): void {
  for (const square of lots) (heir === BANK ? setHouses : sellDownTo)(game, square, 0, table);
  pay(game, leaver.id, heir, leaver.cash, 'bankruptcy', null, table);
  for (const square of lots) transferDeed(game, square, heir, table);
  while (leaver.jailCards.length > 0) transferJailCard(game, leaver.id, heir, table);
}

/** A bankrupt player leaves at once. A creditor owes interest on the estate; the bank auctions it. */
export function goBankrupt(
  game: Game,
  player: PlayerId,
  creditor: PlayerId,
  resigned: boolean,
  table: Table,
): undefined {
  const leaver = playerOf(game, player);
  const lots = lotsOf(game, player, table).map(({ square }) => square);
  remark(table, { type: 'bankrupted', player, creditor, resigned });
  handOverEstate(game, leaver, lots, creditor, table);
  leaver.bankrupt = true;
  leaver.bankruptAt = game.moveNumber;
  leaver.inJail = false;
  leaver.jailRolls = 0;

  if (game.players.filter(isIn).length === 1) return finish(game, 'last-player', table);
  if (table.rules.endAtFirstBankruptcy) return finish(game, 'first-bankruptcy', table);
  if (creditor !== BANK) {
    chargeNext(game, owed(creditor, BANK, interestOn(game, lots, table), 'interest'));
  } else {
    // At the bottom of the agenda, so that the business in hand comes first.
    for (const square of lots) game.hidden.agenda.unshift({ type: 'auction', square });
  }
}
