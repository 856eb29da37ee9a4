import { deedOf } from 'board-rules';
import {
  highestThrowStarts,
  hostControls,
  incomeTaxChoice,
  timeLimitDeeds,
} from 'board-rules/extensions';
import { describe, expect, test } from 'vitest';
import { ada, bo, cash, cy, due, host, MAYFAIR, owners, tableWith, told } from './table.js';

describe('the highest throw starts', () => {
  const { createGame, applyMove, defaultMove, awaiting, start } = tableWith(highestThrowStarts);
  const games = Array.from({ length: 60 }, (_, seed) =>
    createGame({ variant: 'town', players: 3, seed, rules: { maxRounds: 2 } }),
  );

  test('everyone throws, and those who tie for the highest throw again', () => {
    for (const game of games) {
      const throws = told(game, 'threwToStart');
      let left = [1, 2, 3];
      while (left.length > 1) {
        const round = throws.splice(0, left.length);
        expect(round.map(({ player }) => player)).toEqual(left);
        const totals = round.map(({ dice }) => dice[0] + dice[1]);
        left = left.filter((_, at) => totals[at] === Math.max(...totals));
      }
      expect([throws, awaiting(game)]).toEqual([[], left]);
    }
    expect(games.some((game) => told(game, 'threwToStart').length > 3)).toBe(true);
  });

  test('rounds are counted from the starter, so everyone has as many turns', () => {
    let game = games.find(({ current }) => current === 3);
    const turns = [];
    while (!game.outcome) {
      game = applyMove(game, defaultMove(game, awaiting(game)[0])).right;
      turns.push(...told(game, 'turnEnded').map(({ player }) => player));
    }
    expect(turns).toEqual([3, 1, 2, 3, 1, 2]);
  });

  test('a position that says whose turn it is has no throw', () => {
    expect(start({ current: 2 })).toMatchObject({ current: 2, events: [] });
  });
});

describe('income tax', () => {
  const { start, play, defaultMove } = tableWith(incomeTaxChoice);
  const landed = (position) => play(start(position), ada.rolls(1, 3));

  test('is 200, or a tenth of cash, deeds and buildings, rounded up', () => {
    const game = landed({ players: [{ cash: 1001 }], deeds: [ada.owns([1, 3], 1)] });
    expect(cash(play(game, ada.makes('payFlatTax')))[0]).toBe(801);
    expect(cash(play(game, ada.makes('payShareOfWorth')))[0]).toBe(1001 - 123);
  });

  test('the default is the cheaper', () => {
    const choice = (cash) => defaultMove(landed({ players: [{ cash }] }), 1).type;
    expect([choice(1990), choice(2010)]).toEqual(['payShareOfWorth', 'payFlatTax']);
  });

  test('goes into a jackpot like any tax', () => {
    expect(
      play(landed({ rules: { freeParkingJackpot: true } }), ada.makes('payShareOfWorth')).jackpot,
    ).toBe(150);
  });

  test('Super Tax gives no choice', () => {
    expect(cash(landed({ players: [{ square: 34 }] }))[0]).toBe(1400);
  });
});

describe('the Time Limit game’s deal', () => {
  const { start } = tableWith(timeLimitDeeds);
  const deedsOf = (game, player) =>
    game.squares.flatMap(({ owner }, at) => (owner === player ? [deedOf(game, at)] : []));

  test('each player pays the bank for two deeds', () => {
    const game = start();
    for (const { id, cash } of game.players) {
      const [one, other, ...more] = deedsOf(game, id);
      expect([cash, more]).toEqual([1500 - one.price - other.price, []]);
    }
    expect(due(game)).toBe('Ada: roll');
  });

  test('a player without the cash starts in debt, holding both', () => {
    const game = start({ rules: { startingCash: 50 } });
    expect([game.phase.type, deedsOf(game, 1).length]).toEqual(['debt', 2]);
  });

  test('everyone gets as many, when there are too few', () => {
    const game = start({
      rules: { startingCash: 9000, extensions: { timeLimitDeeds: { deeds: 20 } } },
    });
    expect([1, 2, 3].map((id) => deedsOf(game, id).length)).toEqual([9, 9, 9]);
  });
});

describe('the host’s controls', () => {
  const { start, play, refusal } = tableWith(hostControls);
  const owing = play(
    start({
      players: [{ cash: 1, square: 35 }],
      deeds: [ada.owns([1]), bo.owns([37, MAYFAIR], 5)],
    }),
    ada.rolls(1, 3),
  );

  test('the game ends now, and the richest wins', () => {
    expect(play(owing, host.makes('endGame')).outcome).toEqual({ reason: 'host', winners: [2] });
  });

  test('a turn is skipped, even after a double, but not out of a debt', () => {
    expect(due(play(start(), ada.rolls(5, 5), host.makes('skipTurn')))).toBe('Bo: roll');
    expect(refusal(owing, host.makes('skipTurn'))).toBe('wrong-phase');
  });

  test('a debtor who is removed is bankrupt to their creditor', () => {
    const game = play(owing, host.makes('removePlayer', { target: 1 }));
    expect([owners(game, [1]), due(game)]).toEqual([[2], 'Bo: roll']);
    expect(refusal(game, host.makes('removePlayer', { target: 1 }))).toBe('player-out');
  });

  test('a player is renamed, and the business in hand goes on', () => {
    const game = play(owing, host.makes('renamePlayer', { target: 3, name: 'Cyrus' }));
    expect([game.players[2].name, game.phase]).toEqual(['Cyrus', owing.phase]);
  });

  test('they are the host’s alone, and name a player of the game', () => {
    expect(refusal(owing, cy.makes('endGame'))).toBe('host-only');
    expect(refusal(owing, host.makes('removePlayer', { target: 4 }))).toBe('unknown-player');
    expect(refusal(owing, host.makes('renamePlayer', { target: 1, name: '' }))).toBe(
      'invalid-move',
    );
  });
});
