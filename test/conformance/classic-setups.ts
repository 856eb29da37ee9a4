import { createGame } from 'board-rules';
import * as fc from 'fast-check';

const between = (min, max) => fc.integer({ min, max });
const some = (model) => fc.record(model, { requiredKeys: [] });
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

export const EDITIONS = ['uk', 'us', 'uk-1996'];

/** Every other way to play: a round limit, the short game, the Speed Die, and each house rule. */
export const WAYS_TO_PLAY = {
  maxRounds: 12,
  shortGame: true,
  speedDie: true,
  auctions: false,
  freeParkingJackpot: true,
  freeParkingBonus: 100,
  doubleSalaryOnGo: true,
  rentInJail: false,
  unlimitedBuildings: true,
  evenBuilding: false,
  lapBeforeBuying: true,
  trading: false,
  rollAgainAfterJailDouble: true,
  manualDice: true,
};

const mixedWays = fc
  .tuple(fc.constantFrom(...EDITIONS), fc.subarray(Object.entries(WAYS_TO_PLAY), { maxLength: 8 }))
  .map(([edition, ways]) => ({ edition, ...Object.fromEntries(ways) }));

const fromTheStart = (rules) => fc.record({ players: between(2, 6), rules });

const { board } = createGame({ variant: 'classic' }).rules;
const groups = [...new Set(board.map(({ group }) => group))]
  .filter(Boolean)
  .map((name) => board.flatMap(({ group }, square) => (group === name ? [square] : [])));

/** Deals the board by groups: whole and built to a `level` as the stock allows, or else split. */
function dealOut(players, rules, plans) {
  const { houses, hotels, housesPerHotel } = createGame({ variant: 'classic', rules }).rules;
  const stock = { houses, hotels };
  const squares = {};
  for (const [at, lots] of groups.entries()) {
    const { seat, level, mortgaged } = plans[at];
    const [kind, each] = level > housesPerHotel ? ['hotels', 1] : ['houses', level];
    const built =
      level >= 0 && board[lots[0]].kind === 'street' && stock[kind] >= each * lots.length;
    if (built) stock[kind] -= each * lots.length;
    for (const [nth, square] of lots.entries()) {
      squares[square] = built
        ? { owner: 1 + (seat % players), houses: kind === 'hotels' ? 5 : level }
        : { owner: 1 + ((seat + nth * (seat % 2)) % players), mortgaged };
    }
  }
  return squares;
}

const POOR = between(0, 30);
const RICH = between(0, 3000);

/** Late in a game: every lot is owned, the bank is short of buildings, and some players of cash. */
function crowded(rules, level = between(-2, 5), cash = fc.oneof(POOR, RICH)) {
  const plan = fc.record({ seat: between(0, 59), level, mortgaged: fc.boolean() });
  const player = fc.record({
    cash,
    square: between(0, 29),
    lapped: fc.boolean(),
  });
  return fc
    .tuple(
      rules,
      fc.array(player, { minLength: 3, maxLength: 6 }),
      fc.tuple(...groups.map(() => plan)),
    )
    .map(([rules, players, plans]) => ({
      players: players.length,
      rules,
      position: { players, squares: dealOut(players.length, rules, plans) },
    }));
}

const scarce = fc.record({ houses: between(1, 14), hotels: between(1, 3) });

const site = (kind, fields = {}) => ({ kind, name: kind, ...fields });
const street = (group, price) =>
  site('street', { group, price, houseCost: price / 2, rent: [9, 45, 91, 250, 400, 701] });

/** Squares in any order, with one of each kind that a card may need. */
const smallBoard = fc
  .tuple(
    fc.shuffledSubarray([
      ...[street('red', 70), street('red', 90), street('blue', 150), street('blue', 150)],
      ...[street('alone', 110), site('tax', { tax: 175 }), site('goToJail'), site('freeParking')],
      ...[site('chance'), site('communityChest'), site('chance')],
    ]),
    fc.shuffledSubarray(
      [
        site('jail'),
        site('station', { group: 'rail', price: 205, rent: [33] }),
        site('utility', { group: 'power', price: 151, rentDiceMultiplier: [7] }),
      ],
      { minLength: 3 },
    ),
  )
  .map(([sites, needed]) => [site('go'), ...needed.toSpliced(1, 0, ...sites)]);

const CARDS = [
  { type: 'advanceTo', to: 0 },
  { type: 'advanceTo', to: 2 },
  { type: 'moveBackTo', to: 1 },
  { type: 'moveBack', spaces: 3 },
  { type: 'nearestStation', rentMultiplier: 2 },
  { type: 'nearestUtility', diceMultiplier: 10 },
  { type: 'goToJail' },
  { type: 'getOutOfJail' },
  { type: 'getOutOfJail' },
  { type: 'payEach', amount: 120 },
  { type: 'collectFromEach', amount: 140 },
  { type: 'payOrDrawChance', amount: 60 },
  { type: 'repairs', perHouse: 41, perHotel: 115 },
];

const deck = fc.shuffledSubarray(CARDS).map((cards) => [...cards, { type: 'pay', amount: 15 }]);

const smallRules = merged(
  mixedWays,
  fc.record({ board: smallBoard, decks: fc.record({ chance: deck, communityChest: deck }) }),
  some({
    dice: fc.record({ count: between(1, 3), sides: between(2, 8) }),
    startingCash: between(0, 900),
    salary: between(0, 60),
    houses: between(0, 6),
    hotels: between(0, 2),
    housesPerHotel: between(1, 4),
    doublesToJail: between(1, 3),
    mortgagePercent: between(0, 100),
    interestPercent: between(0, 150),
    buildingResalePercent: between(0, 100),
    minimumBid: between(1, 50),
  }),
).filter(({ speedDie, dice }) => !speedDie || !dice || dice.count === 2);

export const classicSetups = {
  fromTheStart: (rules) => fromTheStart(fc.constant(rules)),
  /** A rule is met both in a young game and in an old one. */
  earlyOrLate: (rules) => fc.oneof(fromTheStart(fc.constant(rules)), crowded(fc.constant(rules))),
  mixed: fc.oneof(fromTheStart(mixedWays), crowded(mixedWays)),
  crowded: crowded(fc.record({ edition: fc.constantFrom(...EDITIONS) })),
  shortage: crowded(
    merged(scarce, some({ shortGame: fc.constant(true), evenBuilding: fc.boolean() })),
  ),
  hotelShortage: crowded(
    fc.record({ hotels: between(2, 4), houses: between(10, 14), housesPerHotel: between(1, 2) }),
    between(1, 3),
    RICH,
  ),
  /** Nobody has cash, and the interest on an estate is ruinous. */
  chains: crowded(
    fc.record({ salary: POOR, interestPercent: between(200, 1000) }),
    between(-9, 2),
    POOR,
  ),
  smallBoards: fromTheStart(smallRules),
};
