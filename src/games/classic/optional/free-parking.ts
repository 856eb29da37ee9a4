import { flawUnless } from '../../../core/kit/flaws.js';
import { BANK } from '../../../core/model/state.js';
import { pay } from '../operations/charges.js';
import type { Money } from '../model/board.js';
import type { Lookup } from '../model/game.js';
import type { HouseRule } from '../model/house-rule.js';
import type { PaymentReason } from '../model/payments.js';
import { fortune, money } from '../model/shapes.js';
import type { ClassicView } from '../model/state.js';

const FEES: readonly PaymentReason[] = ['tax', 'fine', 'card', 'repairs'];

export function parkingPrize({ jackpot }: ClassicView, { rules }: Lookup): Money {
  return jackpot + rules.freeParkingBonus;
}

/** Whoever lands on Free Parking takes the fees that have piled up there, a fixed bonus, or both. */
export const freeParking: HouseRule = {
  isOn: (rules) => rules.freeParkingJackpot || rules.freeParkingBonus > 0,
  onPaid(game, { to, amount, reason }, { rules }) {
    if (rules.freeParkingJackpot && to === BANK && FEES.includes(reason)) game.jackpot += amount;
  },
  onLanded(game, player, square, context) {
    if (context.tables.places[square].kind !== 'freeParking') return;
    const prize = parkingPrize(game, context);
    game.jackpot = 0;
    pay(game, BANK, player, prize, 'freeParking', square, context);
  },
  positionFields: () => ({ jackpot: money() }),
  stateFields: () => ({ jackpot: fortune() }),
  stateFlaw: ({ jackpot }, { rules }) =>
    flawUnless(!jackpot || rules.freeParkingJackpot, 'jackpot', 'needs rules.freeParkingJackpot'),
};
