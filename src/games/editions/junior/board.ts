// The prices are from public transcriptions of the 2013 edition.

import type { Card, ClassicSite } from 'board-rules/classic';
import type { ChooseStepsCard } from './choose-steps.js';
import type { FreeLotCard } from './free-lot.js';
import type { SeatCard } from './seat-cards.js';

/** The rent is the price. A street with one rent cannot be built on. */
function lot(name: string, group: string, price: number): ClassicSite {
  return { kind: 'street', name, group, price, rent: [price], houseCost: 0 };
}

export const board: readonly ClassicSite[] = [
  { kind: 'go', name: 'GO' },
  lot('Burger Joint', 'brown', 1),
  lot('Pizza House', 'brown', 1),
  { kind: 'chance', name: 'Chance' },
  lot('Candy Store', 'lightBlue', 1),
  lot('Ice Cream Parlor', 'lightBlue', 1),
  { kind: 'jail', name: 'Jail / Just Visiting' },
  lot('Museum', 'pink', 2),
  lot('Library', 'pink', 2),
  { kind: 'chance', name: 'Chance' },
  lot('Skate Park', 'orange', 2),
  lot('Swimming Pool', 'orange', 2),
  { kind: 'freeParking', name: 'Free Parking' },
  lot('Video Game Arcade', 'red', 3),
  lot('Movie Theater', 'red', 3),
  { kind: 'chance', name: 'Chance' },
  lot('Toy Store', 'yellow', 3),
  lot('Pet Store', 'yellow', 3),
  { kind: 'goToJail', name: 'Go To Jail' },
  lot('Bowling Alley', 'green', 4),
  lot('The Zoo', 'green', 4),
  { kind: 'chance', name: 'Chance' },
  lot('Park Place', 'darkBlue', 5),
  lot('Boardwalk', 'darkBlue', 5),
];

function freeLotIn(...groups: string[]): FreeLotCard {
  const squares = board.flatMap((site, square) =>
    site.kind === 'street' && groups.includes(site.group) ? [square] : [],
  );
  return { type: 'freeLot', squares };
}

export const chance: readonly (Card | ChooseStepsCard | FreeLotCard | SeatCard)[] = [
  { type: 'getOutOfJail' },
  { type: 'advanceTo', to: 0 },
  { type: 'advanceTo', to: 23 },
  { type: 'collect', amount: 2 },
  { type: 'collectFromEach', amount: 1 },
  { type: 'pay', amount: 2 },
  { type: 'chooseSteps', most: 5, mayDraw: false },
  { type: 'chooseSteps', most: 1, mayDraw: true },
  { type: 'freeLot', squares: [10] },
  freeLotIn('orange'),
  freeLotIn('lightBlue'),
  freeLotIn('red'),
  freeLotIn('pink', 'darkBlue'),
  freeLotIn('lightBlue', 'red'),
  freeLotIn('brown', 'yellow'),
  freeLotIn('orange', 'green'),
  { type: 'seatCard', seat: 1 },
  { type: 'seatCard', seat: 2 },
  { type: 'seatCard', seat: 3 },
  { type: 'seatCard', seat: 4 },
];
