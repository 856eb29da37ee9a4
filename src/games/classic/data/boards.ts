import type { ClassicSite, Money } from '../model/board.js';
import type { Edition } from '../model/rules.js';

function street(
  name: string,
  group: string,
  price: Money,
  houseCost: Money,
  rent: Money[],
): ClassicSite {
  return { kind: 'street', name, group, price, rent, houseCost };
}

function station(name: string): ClassicSite {
  return { kind: 'station', name, group: 'station', price: 200, rent: [25, 50, 100, 200] };
}

function utility(name: string): ClassicSite {
  return { kind: 'utility', name, group: 'utility', price: 150, rentDiceMultiplier: [4, 10] };
}

/** London and Atlantic City differ in their names alone. Amounts are from public transcriptions. */
export function boardOf(edition: Edition): ClassicSite[] {
  const named = (london: string, atlanticCity: string) =>
    edition === 'us' ? atlanticCity : london;
  // biome-ignore format: a square on each line reads as the board does
  return [
    { kind: 'go', name: 'GO' },
    street(named('Old Kent Road', 'Mediterranean Avenue'), 'brown', 60, 50, [2, 10, 30, 90, 160, 250]),
    { kind: 'communityChest', name: 'Community Chest' },
    street(named('Whitechapel Road', 'Baltic Avenue'), 'brown', 60, 50, [4, 20, 60, 180, 320, 450]),
    { kind: 'tax', name: 'Income Tax', tax: 200 },
    station(named("King's Cross Station", 'Reading Railroad')),
    street(named('The Angel, Islington', 'Oriental Avenue'), 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550]),
    { kind: 'chance', name: 'Chance' },
    street(named('Euston Road', 'Vermont Avenue'), 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550]),
    street(named('Pentonville Road', 'Connecticut Avenue'), 'lightBlue', 120, 50, [8, 40, 100, 300, 450, 600]),
    { kind: 'jail', name: 'Jail / Just Visiting' },
    street(named('Pall Mall', 'St. Charles Place'), 'pink', 140, 100, [10, 50, 150, 450, 625, 750]),
    utility('Electric Company'),
    street(named('Whitehall', 'States Avenue'), 'pink', 140, 100, [10, 50, 150, 450, 625, 750]),
    street(named('Northumberland Avenue', 'Virginia Avenue'), 'pink', 160, 100, [12, 60, 180, 500, 700, 900]),
    station(named('Marylebone Station', 'Pennsylvania Railroad')),
    street(named('Bow Street', 'St. James Place'), 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
    { kind: 'communityChest', name: 'Community Chest' },
    street(named('Marlborough Street', 'Tennessee Avenue'), 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
    street(named('Vine Street', 'New York Avenue'), 'orange', 200, 100, [16, 80, 220, 600, 800, 1000]),
    { kind: 'freeParking', name: 'Free Parking' },
    street(named('Strand', 'Kentucky Avenue'), 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
    { kind: 'chance', name: 'Chance' },
    street(named('Fleet Street', 'Indiana Avenue'), 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
    street(named('Trafalgar Square', 'Illinois Avenue'), 'red', 240, 150, [20, 100, 300, 750, 925, 1100]),
    station(named('Fenchurch St. Station', 'B. & O. Railroad')),
    street(named('Leicester Square', 'Atlantic Avenue'), 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
    street(named('Coventry Street', 'Ventnor Avenue'), 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
    utility('Water Works'),
    street(named('Piccadilly', 'Marvin Gardens'), 'yellow', 280, 150, [edition === 'uk-1996' ? 22 : 24, 120, 360, 850, 1025, 1200]),
    { kind: 'goToJail', name: 'Go To Jail' },
    street(named('Regent Street', 'Pacific Avenue'), 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
    street(named('Oxford Street', 'North Carolina Avenue'), 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
    { kind: 'communityChest', name: 'Community Chest' },
    street(named('Bond Street', 'Pennsylvania Avenue'), 'green', 320, 200, [28, 150, 450, 1000, 1200, 1400]),
    station(named('Liverpool Street Station', 'Short Line')),
    { kind: 'chance', name: 'Chance' },
    street(named('Park Lane', 'Park Place'), 'darkBlue', 350, 200, [35, 175, 500, 1100, 1300, 1500]),
    { kind: 'tax', name: named('Super Tax', 'Luxury Tax'), tax: 100 },
    street(named('Mayfair', 'Boardwalk'), 'darkBlue', 400, 200, [50, 200, 600, 1400, 1700, 2000]),
  ];
}
