// The amounts are from public transcriptions of the Atlantic City board.

import { type Card, type ClassicSite, parseRules, unwrap } from 'board-rules/classic';
import type { AuctionSite } from './auction-square.js';
import type { TicketSite } from './tickets.js';

/** The rents are for the bare street, for 1 to 4 houses, for a hotel and for a skyscraper. */
function street(
  name: string,
  group: string,
  price: number,
  houseCost: number,
  rent: number[],
): ClassicSite {
  return { kind: 'street', name, group, price, rent, houseCost };
}

function station(name: string): ClassicSite {
  return { kind: 'station', name, group: 'station', price: 200, rent: [25, 50, 100, 200] };
}

function utility(name: string): ClassicSite {
  return { kind: 'utility', name, group: 'utility', price: 150, rentDiceMultiplier: [4, 10, 20] };
}

// biome-ignore format: a square on each line reads as the board does
export const board: readonly (ClassicSite | AuctionSite | TicketSite)[] = [
  { kind: 'go', name: 'GO' },
  street('Mediterranean Avenue', 'brown', 60, 50, [2, 10, 30, 90, 160, 250, 750]),
  { kind: 'communityChest', name: 'Community Chest' },
  street('Baltic Avenue', 'brown', 60, 50, [4, 20, 60, 180, 320, 450, 950]),
  street('Arctic Avenue', 'brown', 80, 50, [5, 30, 80, 240, 360, 500, 950]),
  { kind: 'tax', name: 'Income Tax', tax: 200 },
  station('Reading Railroad'),
  street('Massachusetts Avenue', 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550, 1050]),
  street('Oriental Avenue', 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550, 1050]),
  { kind: 'chance', name: 'Chance' },
  utility('Gas Company'),
  street('Vermont Avenue', 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550, 1050]),
  street('Connecticut Avenue', 'lightBlue', 120, 50, [8, 40, 100, 300, 450, 600, 1100]),
  { kind: 'jail', name: 'Jail / Just Visiting' },
  { kind: 'auction', name: 'Auction' },
  street('Maryland Avenue', 'pink', 140, 100, [10, 50, 150, 450, 625, 750, 1250]),
  street('St. Charles Place', 'pink', 140, 100, [10, 50, 150, 450, 625, 750, 1250]),
  utility('Electric Company'),
  street('States Avenue', 'pink', 140, 100, [10, 50, 150, 450, 625, 750, 1250]),
  street('Virginia Avenue', 'pink', 160, 100, [12, 60, 180, 500, 700, 900, 1400]),
  station('Pennsylvania Railroad'),
  street('St. James Place', 'orange', 180, 100, [14, 70, 200, 550, 750, 950, 1450]),
  { kind: 'communityChest', name: 'Community Chest' },
  street('Tennessee Avenue', 'orange', 180, 100, [14, 70, 200, 550, 750, 950, 1450]),
  street('New York Avenue', 'orange', 200, 100, [16, 80, 220, 600, 800, 1000, 1500]),
  street('New Jersey Avenue', 'orange', 200, 100, [16, 80, 220, 600, 800, 1000, 1500]),
  { kind: 'freeParking', name: 'Free Parking' },
  street('Kentucky Avenue', 'red', 220, 150, [18, 90, 250, 700, 875, 1050, 2050]),
  { kind: 'chance', name: 'Chance' },
  street('Indiana Avenue', 'red', 220, 150, [18, 90, 250, 700, 875, 1050, 2050]),
  street('Illinois Avenue', 'red', 240, 150, [20, 100, 300, 750, 925, 1100, 2100]),
  street('Michigan Avenue', 'red', 240, 150, [20, 100, 300, 750, 925, 1100, 2100]),
  { kind: 'busTicket', name: 'Bus Ticket' },
  station('B. & O. Railroad'),
  street('Atlantic Avenue', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150, 2150]),
  street('Ventnor Avenue', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150, 2150]),
  utility('Water Works'),
  street('Marvin Gardens', 'yellow', 280, 150, [24, 120, 360, 850, 1025, 1200, 2200]),
  street('California Avenue', 'yellow', 280, 150, [24, 120, 360, 850, 1025, 1200, 2200]),
  { kind: 'goToJail', name: 'Go To Jail' },
  street('Pacific Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275, 2275]),
  street('South Carolina Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275, 2275]),
  street('North Carolina Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275, 2275]),
  { kind: 'communityChest', name: 'Community Chest' },
  street('Pennsylvania Avenue', 'green', 320, 200, [28, 150, 450, 1000, 1200, 1400, 2400]),
  station('Short Line'),
  { kind: 'chance', name: 'Chance' },
  { kind: 'birthdayGift', name: 'Birthday Gift', amount: 100 },
  street('Florida Avenue', 'darkBlue', 350, 200, [35, 175, 500, 1100, 1300, 1500, 2500]),
  street('Park Place', 'darkBlue', 350, 200, [35, 175, 500, 1100, 1300, 1500, 2500]),
  { kind: 'tax', name: 'Luxury Tax', tax: 100 },
  street('Boardwalk', 'darkBlue', 400, 200, [50, 200, 600, 1400, 1700, 2000, 3000]),
];

const usEdition = unwrap(parseRules('classic', { edition: 'us' }));

/** A card that names a square leads to the square of that name on this board. */
function onThisBoard(card: Card): Card {
  if (card.type !== 'advanceTo') return card;
  return { ...card, to: board.findIndex(({ name }) => name === usEdition.board[card.to].name) };
}

export const decks = {
  chance: usEdition.decks.chance.map(onThisBoard),
  communityChest: usEdition.decks.communityChest.map(onThisBoard),
};
