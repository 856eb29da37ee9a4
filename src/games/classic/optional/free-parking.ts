import { BANK } from '../../../core/model/state.js';
import type { Money } from '../model/board.js';
import type { ClassicRule, Reader } from '../model/game.js';

const FEES = ['tax', 'fine', 'card', 'repairs'];

export function parkingPrize({ view, rules }: Reader): Money {
  return view.jackpot + rules.freeParkingBonus;
}

/** A player who lands on Free Parking takes the fees that have piled up there, a fixed bonus, or both. */
export const freeParking: ClassicRule = {
  name: 'freeParking',
  version: 1,
  keepsOdds: true,
  enabled: (rules) => rules.freeParkingJackpot || rules.freeParkingBonus > 0,
  onPaid({ now, rules }, { to, amount, reason }) {
    if (rules.freeParkingJackpot && to === BANK && FEES.includes(reason))
      now.state.jackpot += amount;
  },
  onLanded(game, player, square) {
    if (game.rules.board[square].kind !== 'freeParking') return;
    const prize = parkingPrize(game);
    game.now.state.jackpot = 0;
    game.now.pay(BANK, player, prize, 'freeParking', square);
  },
};
