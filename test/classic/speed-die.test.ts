import { legalMoves } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { ada, bo, CHANCE, cash, due, play, refusal, start, told } from './table.js';

const rules = { speedDie: true };
const MR_MONOPOLY = 'mrMonopoly';
const LOTS = [...start().rules.board.entries()]
  .filter(([, site]) => 'price' in site)
  .map(([at]) => at);

/** Ada has had a salary, and has 2,500. */
const lapped = (hers = {}, position = {}) =>
  start({ rules, players: [{ lapped: true, ...hers }], ...position });

describe('the Speed Die', () => {
  test('adds 1,000 to the starting cash, and shows 1, 2, 3, the Bus, and Mr. Monopoly twice', () => {
    expect(cash(start({ rules }))).toEqual([2500, 2500, 2500]);
    expect(start({ rules }).rules.speedDieFaces).toEqual([
      1,
      2,
      3,
      'bus',
      MR_MONOPOLY,
      MR_MONOPOLY,
    ]);
    expect(refusal(lapped(), ada.rolls(1, 2, 4))).toBe('invalid-dice');
  });

  test('is rolled from a player’s first salary, even in the same turn', () => {
    const before = start({ rules, players: [{ square: 36 }] });
    expect(refusal(before, ada.rolls(2, 2, 1))).toBe('dice-not-allowed');
    expect(refusal(play(before, ada.rolls(2, 2)), ada.rolls(4, 6))).toBe('dice-required');
  });

  test('is thrown by the game when the dice are', () => {
    const thrown = (hers) =>
      told(
        play(lapped(hers, { rules: { ...rules, manualDice: false } }), { type: 'roll', player: 1 }),
        'rolled',
      )[0].speedDie;
    expect([1, 2, 3, 'bus', MR_MONOPOLY]).toContain(thrown({}));
    expect([thrown({ lapped: false }), thrown({ inJail: true })]).toEqual([null, null]);
  });

  test('is never rolled in jail, but is after paying the fine', () => {
    expect(refusal(lapped({ inJail: true }), ada.rolls(1, 2, 3))).toBe('dice-not-allowed');
    expect(play(lapped({ inJail: true }), ada.paysFine, ada.rolls(1, 2, 3)).players[0].square).toBe(
      16,
    );
  });

  test('a number adds to the move, and only the white dice make doubles', () => {
    const matched = play(lapped(), ada.rolls(2, 6, 2));
    expect([matched.players[0].square, due(matched)]).toEqual([10, 'Ada: endTurn']);
    const double = play(lapped(), ada.rolls(4, 4, 2));
    expect([double.players[0].square, due(double)]).toEqual([10, 'Ada: roll']);
  });

  test('the Bus moves by either white die, or both', () => {
    const game = play(lapped(), ada.rolls(1, 5, 'bus'));
    expect([1, 5, 6].map((steps) => play(game, ada.takesBus(steps)).phase.square)).toEqual([
      1, 5, 6,
    ]);
    expect([refusal(game, ada.takesBus(4)), refusal(game, bo.takesBus(1))]).toEqual([
      'invalid-steps',
      'not-your-turn',
    ]);
    expect(due(play(lapped(), ada.rolls(5, 5, 'bus'), ada.takesBus(10)))).toBe('Ada: roll');
  });

  test.each(['bus', MR_MONOPOLY, 2])('a third double jails, whatever %s would do', (face) => {
    const game = play(lapped(), ada.rolls(4, 4, 2), ada.rolls(4, 4, 2), ada.rolls(4, 4, face));
    expect([game.players[0].inJail, due(game)]).toEqual([true, 'Ada: endTurn']);
  });
});

describe('Mr. Monopoly', () => {
  test('settles the square, and then advances to the next unowned lot', () => {
    const game = play(lapped({}, { deeds: [bo.owns([6, 8])] }), ada.rolls(2, 3, MR_MONOPOLY));
    expect(game.phase).toEqual({ type: 'buy', square: 5 });
    expect(play(game, ada.buys).phase).toEqual({ type: 'buy', square: 9 });
  });

  test('goes on from where a card left the player, with salary', () => {
    const before = lapped({}, { decks: { chance: [CHANCE.mayfair] } });
    const game = play(before, ada.rolls(3, 4, MR_MONOPOLY), ada.buys);
    expect(game.players[0]).toMatchObject({ square: 1, cash: 2500 - 400 + 200 });
  });

  test('with none, to the next where rent is owed', () => {
    const deeds = [ada.owns(LOTS), bo.ownsMortgaged([11]), bo.owns([15])];
    const game = play(lapped({}, { deeds }), ada.rolls(4, 6, MR_MONOPOLY));
    expect(game.players[0]).toMatchObject({ square: 15, cash: 2475 });
  });

  test('or else stays', () => {
    const game = play(lapped({}, { deeds: [ada.owns(LOTS)] }), ada.rolls(5, 5, MR_MONOPOLY));
    expect([game.players[0].square, due(game)]).toEqual([10, 'Ada: roll']);
  });

  test('does not move the jailed, or the bankrupt', () => {
    const jailed = play(lapped({ square: 27 }), ada.rolls(1, 2, MR_MONOPOLY));
    expect([jailed.players[0].square, due(jailed)]).toEqual([10, 'Ada: endTurn']);
    const ruined = play(lapped({ cash: 0 }), ada.rolls(1, 3, MR_MONOPOLY), ada.goesBankrupt);
    expect([ruined.players[0].square, due(ruined)]).toEqual([4, 'Bo: roll']);
  });
});

describe('triples', () => {
  test('move forward to any square, with no further roll', () => {
    const game = play(lapped({ square: 25 }), ada.rolls(2, 2, 2));
    expect(legalMoves(game, 1).filter(({ type }) => type === 'moveTo')).toHaveLength(40);
    expect(refusal(game, ada.movesTo(40))).toBe('unknown-square');
    const moved = play(game, ada.movesTo(20));
    expect([cash(moved)[0], due(moved)]).toEqual([2700, 'Ada: endTurn']);
    expect(play(game, ada.movesTo(25))).toMatchObject({
      phase: { type: 'buy', square: 25 },
      players: [{ cash: 2500 }, {}, {}],
    });
  });

  test('are not a third double', () => {
    expect(due(play(lapped(), ada.rolls(4, 4, 2), ada.rolls(4, 4, 2), ada.rolls(3, 3, 3)))).toBe(
      'Ada: triples',
    );
  });
});

test.each([
  ['a number', 6, [ada.rolls(1, 2, 3)], 24],
  ['the Bus', 10, [ada.rolls(2, 5, 'bus'), ada.takesBus(2)], 28],
  ['Mr. Monopoly', 7, [ada.rolls(1, 2, MR_MONOPOLY)], 12],
  ['triples', 0, [ada.rolls(3, 3, 3), ada.movesTo(12)], 36],
])('a utility reached by %s counts all three dice, pictures as 0', (_, square, moves, rent) => {
  const game = play(lapped({ square }, { deeds: [ada.owns(LOTS), bo.owns([12])] }), ...moves);
  expect(cash(game)[1]).toBe(2500 + rent);
});

test('the nearest-utility card’s fresh roll is of the white dice alone', () => {
  const before = lapped({}, { deeds: [bo.owns([12])], decks: { chance: [CHANCE.utility] } });
  expect(cash(play(before, ada.rolls(1, 4, 2), ada.rolls(1, 2)))[1]).toBe(2530);
});
