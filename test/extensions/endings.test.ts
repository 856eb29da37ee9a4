// Who moves next, who leads, and how a game ends.
import { netWorth, sideOf } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { ada, bo, cash, cy, di, due, MAYFAIR, tableWith, thrownBy, typesOf } from './table.js';

/** From GO and then from the jail's square, 4 and 6 lead to squares where nothing happens. */
const turn = (player) => [player.rolls(4, 6), player.endsTurn];
const ranks = (rows) => rows.map(({ player, rank }) => [player, rank]);

describe('nextPlayer', () => {
  const reversed = { nextPlayer: (_, { after }) => (after === 1 ? 3 : after - 1) };

  test('can reverse the order, and a round still gives everyone one turn', () => {
    const { start, play } = tableWith(reversed);
    const two = play(start({ rules: { maxRounds: 1 } }), ...turn(ada), ...turn(cy));
    expect([due(two), two.round]).toEqual(['Bo: roll', 1]);
    expect(play(two, ...turn(bo)).outcome.reason).toBe('max-rounds');
  });

  test('a hook that changes nothing counts rounds as usual, from any position', () => {
    const { start, play } = tableWith({ nextPlayer: (player) => player });
    expect(play(start({ current: 3 }), ...turn(cy))).toMatchObject({ current: 1, round: 2 });
  });

  test('an extra turn opens no round', () => {
    const { start, play } = tableWith({ nextPlayer: (_, { after }) => after });
    expect(play(start(), ...turn(ada))).toMatchObject({ current: 1, round: 1 });
  });

  test('passes over a player who has left, and refuses one who does not exist', () => {
    const { start, play } = tableWith({ nextPlayer: () => 2 });
    expect(due(play(start(), bo.resigns, ...turn(ada)))).toBe('Cy: roll');
    const wild = tableWith({ nextPlayer: () => 9 });
    expect(thrownBy(() => wild.play(wild.start(), ...turn(ada))).code).toBe('invalid-action');
  });
});

test('score decides the standings, and the winner at a round limit', () => {
  const { start, play, standings } = tableWith({ score: (amount) => -amount });
  const before = start({ seats: 2, rules: { maxRounds: 1 }, players: [{}, { cash: 9 }] });
  const game = play(before, ...turn(ada), ...turn(bo));
  expect([game.outcome.winners, standings(game)[0].score]).toEqual([[2], -9]);
});

describe('outcome', () => {
  test('can end the game after any move', () => {
    const { start, play } = tableWith({
      outcome: (proposed, { view }) =>
        view.squares[5].owner ? { reason: 'station', winners: [view.squares[5].owner] } : proposed,
    });
    const game = play(start(), ada.rolls(2, 3), ada.buys);
    expect([game.outcome, game.phase]).toEqual([
      { reason: 'station', winners: [1] },
      { type: 'over' },
    ]);
    expect(typesOf(game.events).at(-1)).toBe('gameEnded');
  });

  test('can change the winners, whom the standings then rank first', () => {
    const { start, play, standings } = tableWith({
      outcome: (proposed) => proposed && { ...proposed, winners: [3] },
    });
    const players = [{ cash: 30 }, { cash: 20 }, { cash: 10 }];
    const game = play(start({ rules: { maxRounds: 1 }, current: 3, players }), ...turn(cy));
    expect(game.outcome).toEqual({ reason: 'max-rounds', winners: [3] });
    expect(ranks(standings(game))).toEqual([
      [3, 1],
      [1, 2],
      [2, 3],
    ]);
  });

  const noTies = { outcome: (proposed) => (proposed?.winners.length === 1 ? proposed : null) };

  test('can play on past the round limit, and is asked again after the next round', () => {
    const { start, play } = tableWith(noTies);
    const tied = play(start({ seats: 2, rules: { maxRounds: 1 } }), ...turn(ada), ...turn(bo));
    expect([tied.outcome, tied.round, due(tied)]).toEqual([null, 2, 'Ada: roll']);
    const game = play(
      tied,
      ada.rolls(2, 3),
      ada.declines,
      ada.bids(1),
      bo.passes,
      ada.endsTurn,
      ...turn(bo),
    );
    expect(game.outcome).toEqual({ reason: 'max-rounds', winners: [1] });
  });

  test('can play on past a first bankruptcy, with the estate’s auctions and the open debt', () => {
    const { start, play } = tableWith(noTies);
    const players = [{ cash: 0 }, { cash: 400 }];
    const deeds = [ada.owns([MAYFAIR]), cy.owns([5])];
    const before = start({ rules: { endAtFirstBankruptcy: true }, players, deeds });
    const game = play(before, ada.rolls(1, 3), cy.resigns);
    expect([game.outcome, due(game)]).toEqual([null, 'Ada: debt']);
    expect(play(game, ada.mortgages(MAYFAIR), ada.paysDebt).phase).toMatchObject({ square: 5 });
  });

  test('cannot play on with one player', () => {
    const { start, play } = tableWith({ outcome: () => null });
    expect(play(start({ seats: 2 }), ada.resigns).outcome).toEqual({
      reason: 'last-player',
      winners: [2],
    });
  });

  test('sees an extension’s ending too', () => {
    const { start, play } = tableWith(
      { onLanded: (game) => game.endGame('dusk') },
      { outcome: (proposed) => proposed && { ...proposed, winners: [2] } },
    );
    expect(play(start(), ada.rolls(4, 6)).outcome).toEqual({ reason: 'dusk', winners: [2] });
  });
});

test('an extension’s endGame outranks the last bankruptcy', () => {
  const { start, play, standings } = tableWith({
    onBankrupt: (game) => game.endGame('mine', [1, 2]),
  });
  const game = play(start({ seats: 2 }), ada.resigns);
  expect(game.outcome).toEqual({ reason: 'mine', winners: [1, 2] });
  expect(standings(game).map(({ rank }) => rank)).toEqual([1, 1]);
});

describe('sideOf', () => {
  const table = tableWith({ sideOf: (_, { player }) => player % 2 });
  const { start, play, rentFor, standings } = table;

  test('partners owe each other no rent', () => {
    const game = start({ seats: 4, deeds: [cy.owns([5])] });
    expect([1, 2].map((visitor) => rentFor(game, 5, undefined, visitor))).toEqual([0, 25]);
    expect(cash(play(game, ada.rolls(2, 3)))[0]).toBe(1500);
  });

  test('the last side wins, with its bankrupt players', () => {
    const game = play(start({ seats: 4 }), cy.resigns, bo.resigns, di.resigns);
    expect(game.outcome).toEqual({ reason: 'last-player', winners: [1, 3] });
  });

  test('sides rank by their total worth', () => {
    const players = [900, 500, 50, 500].map((amount) => ({ cash: amount }));
    expect(ranks(standings(start({ seats: 4, players })))).toEqual([
      [2, 1],
      [4, 1],
      [1, 3],
      [3, 3],
    ]);
  });

  test('the engine’s query gives the side, and the query by itself refuses', () => {
    expect([table.sideOf(start(), 3), netWorth(start(), 3)]).toEqual([1, 1500]);
    expect(thrownBy(() => sideOf(start(), 3)).code).toBe('extended-game');
  });
});
