import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { deferToLast, proposeEnding } from '../../../core/play/turns.js';
import type { Game, Reader } from '../model/game.js';
import type { ClassicPhase, Debt } from '../model/phases.js';
import { debtAs, debtAwaited, isOwed, owed, payOff } from './charges.js';
import { interestOn, lotsOf, setHouses, sidesLeft, transferDeed } from './holdings.js';
import { transferJailCard } from './jail.js';
import { sellDownTo } from './sites.js';
import { raisableBy } from './worth.js';

export function canCover(game: Reader, { debtor, amount }: Debt): boolean {
  return playerOf(game.view, debtor).cash + raisableBy(game, debtor) >= amount;
}

/** Buildings go to the bank, which pays for them only if a player will get the cash. */
function handOverEstate(game: Game, player: PlayerId, lots: number[], heir: PlayerId): void {
  const leaver = playerOf(game.view, player);
  for (const square of lots) (heir === BANK ? setHouses : sellDownTo)(game, square, 0);
  pay(game, player, heir, leaver.cash, 'bankruptcy');
  for (const square of lots) transferDeed(game, square, heir);
  while (leaver.jailCards.length > 0) transferJailCard(game, player, heir);
}

/** A bankrupt player leaves at once. A creditor owes interest on the estate, and the bank auctions it. */
export function goBankrupt(
  game: Game,
  player: PlayerId,
  creditor: PlayerId,
  resigned = false,
): void {
  const { now, rules, rulebook } = game;
  const { state } = now;
  const lots = lotsOf(game, player).map(({ square }) => square);
  now.emit({ type: 'bankrupted', player, creditor, resigned });
  handOverEstate(game, player, lots, creditor);
  const leaver = playerOf(state, player);
  leaver.bankrupt = true;
  leaver.bankruptAt = state.moveNumber;
  leaver.inJail = false;
  leaver.jailRolls = 0;
  state.turnsToMiss &&= state.turnsToMiss.filter((id) => id !== player);
  rulebook.hooks.onBankrupt?.(game, player, creditor);

  if (creditor === BANK) for (const square of lots) deferToLast(game, { type: 'auction', square });
  else now.defer(debtAs('charge', owed(creditor, BANK, interestOn(game, lots), 'interest')));
  if (sidesLeft(game) === 1) proposeEnding(game, 'last-player');
  else if (rules.endAtFirstBankruptcy) proposeEnding(game, 'first-bankruptcy');
}

/** Pays a leaver's debt if they can cover it. It gives the party that they are then bankrupt to. */
function settleUp(game: Game, debt: Debt): PlayerId {
  if (!canCover(game, debt)) return debt.creditor;
  // The bank is about to take the whole estate, so it pays out only what the debt still needs.
  const shortfall = Math.max(debt.amount - playerOf(game.view, debt.debtor).cash, 0);
  pay(game, BANK, debt.debtor, shortfall, 'bankruptcy');
  payOff(game, debt);
  return BANK;
}

/** Takes a player out of the game, in the middle of any debt that is `open` or suspended. */
export function leaveGame(game: Game, player: PlayerId, open?: ClassicPhase): void {
  const suspended = game.view.agenda.flatMap((step) => (step.type === 'resume' ? step.phase : []));
  const debts = [...(open ? [open] : []), ...suspended.reverse()]
    .flatMap((phase) => debtAwaited(phase) ?? [])
    .filter((debt) => isOwed(game, debt));
  for (const debt of debts) if (debt.creditor === player) game.now.emit(debtAs('debtLapsed', debt));
  const own = debts.find(({ debtor }) => debtor === player);
  goBankrupt(game, player, own ? settleUp(game, own) : BANK, true);
}
