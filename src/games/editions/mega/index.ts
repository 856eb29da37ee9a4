import { extendClassic } from 'board-rules/extensions';
import { auctionSquare } from './auction-square.js';
import { board, decks } from './board.js';
import { busTickets } from './bus.js';
import { nearlyWholeGroups } from './groups.js';
import { earlySpeedDie } from './speed-die.js';

/** What {@link mega} is made from. Spread it into `extendClassic` to extend Mega further. */
export const megaOptions = {
  name: 'mega',
  without: ['speedDie'],
  // `busTickets` comes first, so that it takes over a throw of the Bus before the Speed Die does.
  extensions: [busTickets, earlySpeedDie, auctionSquare, nearlyWholeGroups],
  rules: {
    edition: 'us',
    board,
    decks,
    maxPlayers: 8,
    startingCash: 2500,
    speedDie: true,
    speedDieCash: 0,
    groupRentMultiplier: 3,
    buildings: [
      { name: 'skyscraper', on: 'street', stock: 8 },
      { name: 'depot', on: 'station', stock: 4, price: 100, rentMultiplier: 2 },
    ],
  },
} as const;

/**
 * Mega: 52 squares and two to eight players, with the Speed Die, Bus Tickets, skyscrapers and depots.
 *
 * @example
 * ```ts
 * import { createEngine } from 'board-rules';
 * import { mega } from 'board-rules/editions';
 *
 * createEngine([mega]).createGame({ variant: 'mega', players: 6 });
 * ```
 */
export const mega = /* @__PURE__ */ extendClassic(megaOptions);
