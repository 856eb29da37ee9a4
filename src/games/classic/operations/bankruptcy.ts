import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Context, Game, PlayerDraft } from '../model/game.js';
import { interestOn } from '../rules/mortgages.js';
import { sellDownTo } from './sites.js';
import { transferJailCard } from './jail.js';
import { putOffToLast } from '../turn/steps.js';
import { finish } from './worth.js';
import { isIn, lotsOf, setHouses, transferDeed } from './holdings.js';
import { chargeNext, owed, pay } from './charges.js';

/** Buildings go to the bank, which pays for them only if a player stands to get the cash. */
function handOverEstate(
  game: Game,
  leaver: PlayerDraft,
  lots: number[],
  heir: PlayerId,
  context: Context,
): void {
  for (const square of lots) (heir === BANK ? setHouses : sellDownTo)(game, square, 0, context);
  pay(game, leaver.id, heir, leaver.cash, 'bankruptcy', null, context);
  for (const square of lots) transferDeed(game, square, heir, context);
  while (leaver.jailCards.length > 0) transferJailCard(game, leaver.id, heir, context);
}

/** A bankrupt player leaves at once. A creditor owes interest on the estate; the bank auctions it. */
export function goBankrupt(
  game: Game,
  player: PlayerId,
  creditor: PlayerId,
  resigned: boolean,
  context: Context,
): undefined {
  const leaver = playerOf(game, player);
  const lots = lotsOf(game, player, context).map(({ square }) => square);
  context.emit({ type: 'bankrupted', player, creditor, resigned });
  handOverEstate(game, leaver, lots, creditor, context);
  leaver.bankrupt = true;
  leaver.bankruptAt = game.moveNumber;
  leaver.inJail = false;
  leaver.jailRolls = 0;
  for (const onBankrupt of context.tables.hooks.onBankrupt)
    onBankrupt(game, player, creditor, context);

  if (game.players.filter(isIn).length === 1) return finish(game, 'last-player', context);
  if (context.rules.endAtFirstBankruptcy) return finish(game, 'first-bankruptcy', context);
  if (creditor !== BANK) {
    chargeNext(game, owed(creditor, BANK, interestOn(game, lots, context), 'interest'));
  } else {
    for (const square of lots) putOffToLast(game, { type: 'auction', square });
  }
}
