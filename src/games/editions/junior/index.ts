import { extendClassic } from 'board-rules/extensions';
import { board, chance } from './board.js';
import { chooseSteps } from './choose-steps.js';
import { freeLot } from './free-lot.js';
import { cashOnly, mostCashWins, mustBuy, oneNightInJail, smallerShares } from './rules.js';
import { seatCards } from './seat-cards.js';

/** What {@link junior} is made from. Spread it into `extendClassic` to extend Junior further. */
export const juniorOptions = {
  name: 'junior',
  without: ['auctions', 'building', 'mortgages', 'trading'],
  // A prisoner leaves jail before they use a seat card, so `oneNightInJail` comes before `seatCards`.
  extensions: [
    smallerShares,
    mustBuy,
    cashOnly,
    oneNightInJail,
    mostCashWins,
    chooseSteps,
    freeLot,
    seatCards,
  ],
  rules: {
    edition: 'us',
    board,
    decks: { chance },
    dice: { count: 1, sides: 6 },
    maxPlayers: 4,
    startingCash: 20,
    salary: 2,
    jailFine: 1,
    endAtFirstBankruptcy: true,
    // `without` has removed these rules. The values are for apps that read `rules` to decide what to show.
    auctions: false,
    trading: false,
    houses: 0,
    hotels: 0,
    mortgagePercent: 0,
  },
} as const;

/**
 * Junior: 24 squares, one die and two to four players. Players must buy what they land on, the first
 * bankruptcy ends the game, and the most cash wins.
 *
 * @example
 * ```ts
 * import { createEngine } from 'board-rules';
 * import { junior } from 'board-rules/editions';
 *
 * createEngine([junior]).createGame({ variant: 'junior', players: 3 });
 * ```
 */
export const junior = /* @__PURE__ */ extendClassic(juniorOptions);
