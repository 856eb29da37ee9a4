import { awaiting } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { ada, BROWNS, bo, cash, cy, due, MAYFAIR, owners, play, refusal, start } from './table.js';

const gift = (from, to) => from.offers(to, { cash: 1 });

describe('what trades', () => {
  test('deeds, cash and jail cards, between any two players', () => {
    const before = start({
      players: [{}, { jailCards: ['chance'] }],
      deeds: [bo.owns([1, 5]), cy.owns([MAYFAIR])],
    });
    const offer = bo.offers(
      cy,
      { squares: [1, 5], cash: 100, jailCards: 1 },
      { squares: [MAYFAIR] },
    );
    const game = play(before, offer, cy.accepts);
    expect(owners(game, [1, 5, MAYFAIR])).toEqual([3, 3, 2]);
    expect(cash(game)).toEqual([1500, 1400, 1600]);
    expect(game.players.map(({ jailCards }) => jailCards)).toEqual([[], [], ['chance']]);
    expect(due(game)).toBe('Ada: roll');
  });

  test('one building anywhere in a group blocks all of it, on either side', () => {
    const game = start({ deeds: [ada.owns(BROWNS, [0, 1])] });
    expect(refusal(game, ada.offers(bo, { squares: [1] }))).toBe('group-has-buildings');
    expect(refusal(game, bo.offers(ada, {}, { squares: BROWNS }))).toBe('group-has-buildings');
  });

  test.each([
    [{ cash: 1501 }, { cash: 10 }, 'cannot-afford'],
    [{}, { cash: 1501 }, 'cannot-afford'],
    [{ cash: -5 }, {}, 'invalid-move'],
    [{ squares: [3] }, {}, 'not-owner'],
    [{}, { squares: [1] }, 'not-owner'],
    [{ squares: [1, 1] }, {}, 'invalid-trade'],
    [{ jailCards: 1 }, {}, 'no-jail-card'],
    [{ rentFree: [1] }, {}, 'invalid-move'],
    [{}, {}, 'invalid-trade'],
  ])('there are no loans or promises: %j for %j is refused', (give, take, code) => {
    expect(refusal(start({ deeds: [ada.owns([1])] }), ada.offers(bo, give, take))).toBe(code);
  });

  test('the other side is another player who is still in', () => {
    const game = start({ players: [{}, { bankrupt: true }] });
    const refusals = [ada, bo, { id: 0 }, { id: 4 }].map((other) =>
      refusal(game, gift(ada, other)),
    );
    expect(refusals).toEqual(['invalid-trade', 'player-out', 'unknown-player', 'unknown-player']);
  });
});

describe('offers', () => {
  const offered = () => play(start(), gift(ada, bo));

  test('one is open at a time, and play waits for its answer', () => {
    expect(awaiting(offered())).toEqual([2]);
    expect(refusal(offered(), gift(cy, ada))).toBe('wrong-phase');
    expect(refusal(offered(), ada.rolls(1, 2))).toBe('wrong-phase');
  });

  test.each([bo.rejects, ada.cancels])('rejected or cancelled, it changes nothing', (move) => {
    const game = play(offered(), move);
    expect([due(game), ...cash(game)]).toEqual(['Ada: roll', 1500, 1500, 1500]);
  });

  test('only its target answers, and only its maker cancels', () => {
    for (const move of [ada.accepts, cy.accepts, ada.rejects, bo.cancels]) {
      expect(refusal(offered(), move)).toBe('not-your-offer');
    }
  });

  test('a late acceptance cannot hit a newer offer', () => {
    const game = play(offered(), ada.cancels, ada.offers(bo, {}, { cash: 1500 }));
    expect(refusal(game, bo.accepts(offered()))).toBe('stale-offer');
  });

  test('each player makes at most three in any one turn', () => {
    const once = [gift(cy, bo), bo.rejects];
    const game = play(start(), ...once, ...once, ada.rolls(5, 5), ...once, ada.rolls(4, 6));
    expect(refusal(game, gift(cy, ada))).toBe('too-many-offers');
    expect(refusal(game, gift(bo, ada))).toBeUndefined();
    expect(refusal(play(game, ada.endsTurn), gift(cy, ada))).toBeUndefined();
  });
});

describe('what a trade must leave', () => {
  const mayfair = { squares: [MAYFAIR] };

  test('each side the cash for its interest', () => {
    const game = start({
      players: [{}, { cash: 119 }],
      deeds: [ada.ownsMortgaged([MAYFAIR]), bo.owns([5])],
    });
    expect(refusal(game, ada.offers(bo, mayfair, { cash: 100 }))).toBe('cannot-afford');
    expect(refusal(game, bo.offers(ada, { cash: 100 }, mayfair))).toBe('cannot-afford');
    expect(cash(play(game, bo.offers(ada, { cash: 99 }, mayfair), ada.accepts))).toEqual([
      1599, 0, 1500,
    ]);
  });

  test('cash received in the trade counts', () => {
    const game = start({ players: [{}, { cash: 0 }], deeds: [ada.ownsMortgaged([MAYFAIR])] });
    expect(cash(play(game, ada.offers(bo, { ...mayfair, cash: 20 }), bo.accepts))).toEqual([
      1480, 0, 1500,
    ]);
  });

  describe('a debtor the cash for the debt too', () => {
    const deeds = [ada.owns([MAYFAIR]), bo.ownsMortgaged([5])];
    const owing = () => play(start({ players: [{ cash: 50 }], deeds }), ada.rolls(1, 3));

    test('so nothing is given away on the eve of bankruptcy', () => {
      expect(refusal(owing(), ada.offers(bo, mayfair, { cash: 149 }))).toBe('cannot-afford');
      expect(refusal(owing(), ada.offers(bo, mayfair, { cash: 159, squares: [5] }))).toBe(
        'cannot-afford',
      );
    });

    test('and the debt is taken up again after the answer', () => {
      const offered = play(owing(), ada.offers(bo, mayfair, { cash: 160, squares: [5] }));
      expect(play(offered, bo.rejects).phase).toEqual(owing().phase);
      const game = play(offered, bo.accepts, ada.paysDebt);
      expect([due(game), ...cash(game)]).toEqual(['Ada: endTurn', 0, 1340, 1500]);
    });
  });
});
