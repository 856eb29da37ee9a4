import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  ada,
  bo,
  CHANCE,
  cash,
  cy,
  does,
  due,
  script,
  squaresOf,
  tableWith,
  told,
  typesOf,
} from './table.js';

describe('rent', () => {
  const { start, play, rentFor, chargeRent } = tableWith(
    { rent: (amount) => amount + 5 },
    { rent: (amount) => 2 * amount },
  );
  const deeds = [bo.owns([5, 28])];

  test('one calculation, in the order of the list, feeds the charge, rentFor and the host’s move', () => {
    const before = start({ deeds });
    expect(rentFor(before, 5)).toBe(60);
    expect(cash(play(before, ada.rolls(2, 3)))[0]).toBe(1440);
    expect(cash(chargeRent(before, { player: 1, square: 5 }).right)[0]).toBe(1440);
  });

  test('it sees what a card has made of the rent', () => {
    const before = (card) =>
      start({
        deeds,
        players: [{ square: card === 'station' ? 33 : 19 }],
        decks: { chance: [CHANCE[card]] },
      });
    expect(told(play(before('station'), ada.rolls(1, 2)), 'paid').at(-1).amount).toBe(2 * (50 + 5));
    expect(told(play(before('utility'), ada.rolls(1, 2), ada.rolls(1, 3)), 'paid')[0].amount).toBe(
      2 * (40 + 5),
    );
  });

  test('nothing is added where nothing is due', () => {
    const game = start({ deeds: [bo.ownsMortgaged([5])] });
    expect([rentFor(game, 5), rentFor(game, 6)]).toEqual([0, 0]);
  });

  test('nobody throws for the rent of an owner who is not collecting', () => {
    const strike = tableWith({ collectsRent: (owner) => owner !== 2 });
    const before = strike.start({ deeds: [bo.owns([12])], decks: { chance: [CHANCE.utility] } });
    expect(due(strike.play(before, ada.rolls(3, 4)))).toBe('Ada: endTurn');
  });
});

test('a salary is changed after the built-in house rules have had their say', () => {
  const { start, play } = tableWith({ salary: (amount, { to }) => amount + 10 + to });
  const before = start({ rules: { doubleSalaryOnGo: true }, players: [{ square: 37 }] });
  expect(cash(play(before, ada.rolls(1, 2)))[0]).toBe(1910);
});

test('starting cash can go by the seat', () => {
  const { start } = tableWith({ startingCash: (amount, { player }) => amount + 100 * player });
  expect(cash(start())).toEqual([1600, 1700, 1800]);
});

test('a player who may not buy is not offered a lot, nor asked to bid', () => {
  const { start, play, awaiting } = tableWith({ mayBuy: (player) => player !== 2 });
  expect(awaiting(play(start(), ada.rolls(2, 3), ada.declines))).toEqual([1, 3]);
  expect(due(play(start({ current: 2 }), bo.rolls(2, 3)))).toBe('Bo: endTurn');
});

test('a throw can be taken over', () => {
  const backwards = {
    interceptMove(game, { player, steps }) {
      game.advance(player, -steps);
      return true;
    },
  };
  const { start, play } = tableWith(backwards);
  const game = play(start({ players: [{ square: 20 }] }), ada.rolls(5, 5));
  expect([squaresOf(game)[0], due(game)]).toEqual([10, 'Ada: roll']);
});

test('classic’s own charges can be taken over, each of a card’s too, and an extension’s cannot', () => {
  const { start, play } = tableWith(script, {
    interceptCharge: (_, { creditor }) => creditor === 2,
  });
  const game = play(start({ decks: { chance: [CHANCE.payEach50] } }), ada.rolls(3, 4));
  expect(cash(game)).toEqual([1450, 1500, 1550]);
  expect(cash(play(game, does(['charge', 1, 2, 7, 'toll'])))[1]).toBe(1507);
});

test('reactions hear of the start, each turn, landing, payment and bankruptcy', () => {
  const note =
    (name, what = (value) => value) =>
    (game, ...values) =>
      void game.data.push(`${name} ${values.map(what)}`);
  const { start, play } = tableWith({
    name: 'diary',
    data: { shape: v.array(v.string()), initial: () => [] },
    onGameStarted: note('start', ({ round }) => round),
    onTurnStarted: note('turn'),
    onLanded: note('landed'),
    onPaid: note('paid', ({ amount }) => amount),
    onBankrupt: note('bankrupt'),
  });
  const game = play(start({ round: 4 }), ada.rolls(1, 3), cy.resigns, ada.endsTurn);
  expect(game.extensions.diary).toEqual([
    'start 4',
    'turn 1',
    'landed 1,4',
    'paid 200',
    'paid 1500',
    'bankrupt 3,0',
    'turn 2',
  ]);
});

test('a reaction to a mortgage is played out at once, in the order of the list', () => {
  const bell = (type) => ({ onPaid: (game) => game.emit({ type }) });
  const { start, play } = tableWith(bell('ding'), bell('dong'));
  expect(typesOf(play(start({ deeds: [bo.owns([5])] }), bo.mortgages(5)).events)).toEqual([
    'mortgaged',
    'paid',
    'ding',
    'dong',
  ]);
});

test('a later step sees what the earlier actions did', () => {
  const { start, play } = tableWith({
    steps: {
      tithe: {
        shape: v.object({ player: v.number() }),
        play: (game, { player }) =>
          game.charge(player, 0, cash(game.view)[player - 1] / 10, 'tithe'),
      },
    },
    onLanded(game, player) {
      game.grant(player, 500, 'gift');
      game.later({ type: 'tithe', player });
    },
  });
  expect(cash(play(start(), ada.rolls(4, 6)))[0]).toBe(1800);
});

describe('who may move, and when', () => {
  const { start, play, refusal, legalMoves, defaultMove, awaiting, checkMove } = tableWith({
    phases: { vote: { awaiting: () => [2, 3] }, ruling: { awaiting: () => [0] } },
    moves: {
      callVote: { during: 'rest', play: (game) => game.ask({ type: 'vote' }) },
      nay: { during: 'vote', play() {} },
      appeal: { during: 'vote', play: (game) => game.ask({ type: 'ruling' }) },
      rule: { during: 'ruling', by: 'host', play() {} },
      heckle: {
        during: 'any',
        check: (_, { player }) => (player === 1 ? 'hush' : undefined),
        play() {},
      },
    },
    words: { errors: { hush: 'Not you.' } },
  });
  const voting = play(start(), cy.makes('callVote'));

  test('only an awaited player answers, and the first answer closes the phase', () => {
    expect([refusal(voting, ada.makes('nay')), refusal(start(), bo.makes('nay'))]).toEqual([
      'not-your-turn',
      'wrong-phase',
    ]);
    expect(due(play(voting, cy.makes('nay')))).toBe('Ada: roll');
  });

  test('a move for a time of rest waits for one, and a move for any time does not', () => {
    expect([refusal(voting, bo.makes('callVote')), refusal(voting, ada.rolls(1, 2))]).toEqual([
      'wrong-phase',
      'wrong-phase',
    ]);
    expect(play(voting, bo.makes('heckle')).phase).toEqual(voting.phase);
  });

  test('answers are listed first, in the order written', () => {
    expect(typesOf(legalMoves(voting, 2))).toEqual(['nay', 'appeal', 'heckle', 'resign']);
  });

  test('a phase can wait for the host', () => {
    const game = play(voting, bo.makes('appeal'));
    expect([awaiting(game), defaultMove(game, 0)]).toEqual([[0], { type: 'rule', player: 0 }]);
  });

  test('a phase goes on while anyone whom it awaits is left', () => {
    expect(awaiting(play(voting, bo.resigns))).toEqual([3]);
  });

  test('a code gets its message from the extension’s words', () => {
    expect(checkMove(voting, ada.makes('heckle'))).toMatchObject({
      code: 'hush',
      message: 'Not you.',
    });
  });
});
