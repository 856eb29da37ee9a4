// Boards small enough to solve on paper. Each comment gives the working.
import { describe, expect, test } from 'vitest';
import { expectedRents, landingOdds } from '../../src/odds/index.js';

const boardOf = (...sites) =>
  ['go', ...sites].map((site) => (typeof site === 'string' ? { kind: site, name: site } : site));
const coin = { count: 1, sides: 2 };
const twoCoins = { count: 2, sides: 2 };
const advanceTo = (to) => ({ type: 'advanceTo', to });
const [PARK, CHANCE, CHEST] = ['freeParking', 'chance', 'communityChest'];

function expectOdds(rules, options, squares, inJail = 0) {
  expect(landingOdds({ rules, jail: 'leave', per: 'roll', ...options })).toEqual({
    squares: squares.map((share) => expect.closeTo(share, 12)),
    inJail: expect.closeTo(inJail, 12),
  });
}

describe('landing odds', () => {
  test.each(['roll', 'turn'])('with no jail and no cards, all squares are alike per %s', (per) => {
    const rules = { board: boardOf(PARK, PARK, PARK, PARK), doublesToJail: 1 };
    expectOdds(rules, { per }, [0.2, 0.2, 0.2, 0.2, 0.2]);
  });

  test('staying for three turns triples the weight of jail', () => {
    const rules = { board: boardOf('jail', 'goToJail'), dice: coin };
    // Every throw has an even chance of jail; half of those from GO end just visiting.
    expectOdds(rules, {}, [1 / 3, 1 / 6, 0], 1 / 2);
    // One die throws no doubles, so the weights are 1/3, 1/6 and 3/2.
    expectOdds(rules, { jail: 'stay' }, [1 / 6, 1 / 12, 0], 3 / 4);
    expectOdds({ ...rules, jailTurns: 1 }, { jail: 'stay' }, [1 / 3, 1 / 6, 0], 1 / 2);
  });

  // Half of all throws of two coins are doubles.
  test.each([
    ['the first double jails', { doublesToJail: 1 }, 'leave', 'roll', 1 / 2],
    ['two doubles come in a quarter of turns', { doublesToJail: 2 }, 'leave', 'turn', 1 / 4],
    ['such a turn takes 1.5 rolls', { doublesToJail: 2 }, 'leave', 'roll', 1 / 6],
    ['a turn from jail cannot jail: j = (1 - j) / 4', { doublesToJail: 2 }, 'stay', 'turn', 1 / 5],
    [
      'unless its double earns a roll',
      { doublesToJail: 2, rollAgainAfterJailDouble: true },
      'stay',
      'turn',
      1 / 4,
    ],
  ])('%s', (_, given, jail, per, share) => {
    const rules = { board: boardOf('jail'), dice: twoCoins, jailTurns: 1, ...given };
    expect(landingOdds({ rules, jail, per }).inJail).toBeCloseTo(share, 12);
  });

  test('a token that shuttles between two squares is half the time on each', () => {
    const board = boardOf(CHANCE, CHANCE, PARK, CHEST, CHEST);
    const decks = { chance: [advanceTo(3)], communityChest: [advanceTo(0)] };
    expectOdds({ board, decks, dice: coin }, {}, [0.5, 0, 0, 0.5, 0, 0]);
  });

  test('two traps share the long run as the first throw falls', () => {
    const trap = (deck) => [PARK, deck, deck, deck];
    const board = boardOf(CHANCE, CHANCE, CHEST, ...trap(CHANCE), ...trap(CHEST));
    const decks = { chance: [advanceTo(4)], communityChest: [advanceTo(8)] };
    const rules = { board, decks, dice: { count: 1, sides: 3 } };
    expectOdds(rules, {}, [0, 0, 0, 0, 2 / 3, 0, 0, 0, 1 / 3, 0, 0, 0]);
  });

  test('a card that leads back to its own square is drawn past', () => {
    const decks = { chance: [advanceTo(1), { type: 'collect', amount: 1 }] };
    // Half the throws from elsewhere reach square 2, and half of those stay: p = (1 - p) / 4.
    expectOdds({ board: boardOf(CHANCE, CHANCE), decks, dice: coin }, {}, [1 / 3, 7 / 15, 1 / 5]);
  });

  test('a held jail card is out of its deck', () => {
    const rules = { board: boardOf(CHANCE), dice: coin };
    const decks = { chance: [{ type: 'getOutOfJail' }, advanceTo(0)] };
    expectOdds({ ...rules, decks }, {}, [3 / 4, 1 / 4]);
    expectOdds({ ...rules, decks }, { jailCards: 'held' }, [1, 0]);
    const onlyCard = { chance: [{ type: 'getOutOfJail' }] };
    expectOdds({ ...rules, decks: onlyCard }, { jailCards: 'held' }, [1 / 2, 1 / 2]);
  });

  test('a pay-or-draw card is paid', () => {
    const communityChest = [{ type: 'payOrDrawChance', amount: 10 }];
    const decks = { chance: [advanceTo(0)], communityChest };
    expectOdds({ board: boardOf(CHEST), decks, dice: coin }, {}, [1 / 2, 1 / 2]);
  });

  test('a card that leads to Go To Jail jails', () => {
    const board = boardOf('jail', CHANCE, CHANCE, 'goToJail');
    const rules = { board, decks: { chance: [advanceTo(4)] }, dice: coin };
    expectOdds(rules, {}, [0, 0, 0, 0, 0], 1);
  });
});

describe('expected rents', () => {
  const lot = { name: 'Lot', group: 'lots', price: 100 };
  const station = { kind: 'station', ...lot, rent: [60] };
  const utility = { kind: 'utility', ...lot, rentDiceMultiplier: [4] };
  const rentsOn = (board, ...chance) =>
    expectedRents({ rules: { board, decks: { chance }, dice: coin }, jail: 'leave' });

  test('a utility charges by the throw that reaches it', () => {
    // A quarter of all rolls reach it with a 1, and a quarter with a 2: 4 × 3/4.
    expect(rentsOn(boardOf(utility))).toEqual([
      { square: 1, owned: 1, houses: 0, cost: 100, rentPerRoll: 3, rollsToPayBack: 100 / 3 },
    ]);
  });

  // On these boards half of all rolls reach the lot by the card, and a sixth by a throw of 2.
  test('the nearest-station card doubles the rent', () => {
    const card = { type: 'nearestStation', rentMultiplier: 2 };
    expect(rentsOn(boardOf(CHANCE, station), card)[0].rentPerRoll).toBeCloseTo(120 / 2 + 60 / 6);
  });

  test('the nearest-utility card charges ten times a fresh throw', () => {
    const card = { type: 'nearestUtility', diceMultiplier: 10 };
    expect(rentsOn(boardOf(CHANCE, utility), card)[0].rentPerRoll).toBeCloseTo(15 / 2 + 8 / 6);
  });

  test('a lot that nobody reaches never pays back', () => {
    const [unreached] = rentsOn(boardOf(CHANCE, CHANCE, station), advanceTo(0));
    expect(unreached).toMatchObject({ rentPerRoll: 0, rollsToPayBack: null });
  });
});
