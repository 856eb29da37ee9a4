// The model and the expert's judgement on boards that classic does not have.
import { describe, expect, test } from 'vitest';
import { COEFFICIENTS } from '../../src/bots/expert/coefficients.js';
import { FEATURES } from '../../src/bots/expert/model/features.js';
import { forecast } from '../../src/bots/expert/model/forecast.js';
import { activation, dot, scoreOf } from '../../src/bots/expert/model/network.js';
import { boardFrom } from '../../src/bots/expert/model/position.js';
import { Scenario } from '../../src/bots/expert/model/scenario.js';
import { develop } from '../../src/bots/expert/play/building.js';
import { dealsFor } from '../../src/bots/expert/play/deals.js';
import { ANSWER_FEATURES } from '../../src/bots/expert/play/valuation.js';

/** What a street earns from an opponent's turn: bare, with 1 to 4 houses, a hotel, and a level more. */
const EARNINGS = [1, 2, 6, 16, 21, 25, 38];

/** Three of its four streets may be built on, and the top level needs all four. */
const groupOfFour = (first) => ({
  isStreets: true,
  lots: [0, 1, 2, 3].map((at) => ({
    square: first + at,
    price: 200,
    mortgage: 100,
    interest: 10,
    buildingCost: 100,
    resale: 50,
    visits: 0.025,
    earnings: [[0.5], [0.5], EARNINGS.slice(0, 6), EARNINGS],
  })),
});

const board = boardFrom([groupOfFour(0), groupOfFour(4)], {
  wage: 25,
  houseLevels: 4,
  endsAtFirstBankruptcy: false,
});

const positionWith = (owners, fields = {}) => ({
  board,
  owners,
  levels: owners.map(() => 0),
  mortgaged: owners.map(() => false),
  cash: [1000, 1000, 1000, 1000],
  sides: [1, 2, 3, 4],
  playing: [1, 2, 3, 4],
  housesLeft: 32,
  roundsLeft: Infinity,
  ...fields,
});

const estateOf = (...setup) => new Scenario(positionWith(...setup)).estates[0];
const chancesIn = (...setup) => new Scenario(positionWith(...setup)).chances(COEFFICIENTS.network);

const THREE = [1, 1, 1, 2, 2, 2, 3, 4];
const FOUR = [1, 1, 1, 1, 2, 2, 3, 4];

test('the coefficients fit the features, and a score sums every unit', () => {
  const { network, answers } = COEFFICIENTS;
  expect(network.map(({ weights }) => weights.length)).toEqual(network.map(() => FEATURES.length));
  expect(answers).toHaveLength(ANSWER_FEATURES.length);
  const row = FEATURES.map((_, at) => Math.sin(at));
  const terms = network.map((unit) => unit.output * activation(unit.bias + dot(unit.weights, row)));
  expect(scoreOf(network, [...row.map(() => 0), ...row], 1)).toBeCloseTo(
    terms.reduce((a, b) => a + b),
  );
});

describe('an estate', () => {
  test('earns three houses on each street with the funds for them, and half the gain with half', () => {
    expect(estateOf(THREE).rentWith(900)).toBe(3 * 16);
    expect(estateOf(THREE).rentWith(450)).toBe((3 * 1 + 3 * 16) / 2);
  });

  test('reaches the top level only with the whole group', () => {
    expect([THREE, FOUR].map((owners) => estateOf(owners).rentWith(1e6))).toEqual([3 * 25, 4 * 38]);
  });

  test('builds no more houses than the bank has', () => {
    expect(estateOf(THREE, { housesLeft: 6 }).rentWith(1e6)).toBe(3 * 6);
  });

  test('can mortgage only the streets that it cannot build on', () => {
    expect(estateOf([1, 1, 1, 2, 1, 1, 3, 4]).credit).toBe(200);
  });
});

test('a deal is valued as the position that it leads to', () => {
  const before = new Scenario(positionWith([1, 1, 2, 3, 2, 2, 1, 3]));
  const after = before.afterExchange(1, 2, [board.lots[6]], [board.lots[2]]);
  expect(after.chances(COEFFICIENTS.network, 1, 2, 150)).toEqual(
    chancesIn([1, 1, 1, 3, 2, 2, 2, 3], { cash: [850, 1150, 1000, 1000] }),
  );
});

test('the deals include the swap that gives each player three streets of four', () => {
  const deals = dealsFor(positionWith([1, 1, 2, 3, 2, 2, 1, 4]), 1);
  const squares = (lots) => lots.map(({ square }) => square);
  expect(
    deals.map(({ other, give, take }) => [other, squares(give), squares(take)]),
  ).toContainEqual([2, [6], [2]]);
});

test('the expert builds evenly on three streets, and on the top level only with the fourth', () => {
  function nextMove(owners, levels) {
    const view = { players: [{ square: 0 }], squares: owners.map((owner) => ({ owner })) };
    const levelOf = (_, square) => levels[square];
    const costToImprove = (_, square) => board.lots[square].buildingCost;
    const seat = { player: 1, board, throws: [], levelOf, costToImprove, isSupplied: () => true };
    return develop(view, positionWith(owners, { levels }), seat);
  }
  const build = (square) => ({ type: 'build', player: 1, square });
  expect(nextMove(THREE, [2, 1, 2, 0, 0, 0, 0, 0])).toEqual(build(1));
  expect(nextMove(THREE, [5, 5, 5, 0, 0, 0, 0, 0])).toBeUndefined();
  expect(nextMove(FOUR, [5, 5, 5, 0, 0, 0, 0, 0])).toEqual(build(3));
  expect(nextMove(FOUR, [6, 5, 6, 6, 0, 0, 0, 0])).toEqual(build(1));
});

describe('partners', () => {
  const sides = [1, 2, 1, 2];

  test('pay each other no rent', () => {
    const position = positionWith(THREE, { sides });
    const [, , partner, opponent] = forecast(
      position,
      new Scenario(position).estates,
      position.cash,
    );
    expect(partner.gainLater).toBeGreaterThan(15 * board.wage - 15 * 2);
    expect(opponent.gainLater).toBeLessThan(0);
  });

  test('share their side’s chance, even when one of them is out', () => {
    const [first, second, third, fourth] = chancesIn([1, 1, 1, 2, 2, 2, 1, 4], {
      sides,
      playing: [1, 2, 4],
    });
    expect([third, fourth]).toEqual([first, second]);
    expect(first + second).toBeCloseTo(1, 10);
  });
});
