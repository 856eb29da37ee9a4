import { awaiting, legalMoves, viewFor } from 'board-rules';
import { builtInBots, seatBot } from 'board-rules/bots';
import { describe, expect, test } from 'vitest';
import { atTurnEnd, CLASSIC_BOTS, choiceOf, classic, owned, simulated } from './table.js';

const RULES = [
  {},
  { shortGame: true, speedDie: true, manualDice: true },
  { edition: 'uk-1996', houses: 7, hotels: 1 },
];

function seatAll(bot, game, seed) {
  const seats = game.players.map(({ id }) => seatBot(builtInBots[bot], { game, player: id, seed }));
  return (state) => {
    const [player] = awaiting(state);
    return seats[player - 1](JSON.parse(JSON.stringify(viewFor(state, player))));
  };
}

describe.each(CLASSIC_BOTS)('%s', (bot) => {
  test.each(RULES)('chooses the same from a view as from the live state: %j', (rules) => {
    const { seed, moves, states } = simulated(bot, rules);
    const choose = seatAll(bot, states[0], seed);
    expect(states.slice(0, 700).map(choose)).toEqual(moves.slice(0, 700));
  });
});

test.each(RULES)('a bot is given the legal moves of the library, in their order: %j', (rules) => {
  const { states } = simulated('trader', rules);
  for (const player of [1, 2]) {
    const list = seatBot((seating) => seating.legalMoves, { game: states[0], player });
    expect(states.map(list)).toEqual(states.map((state) => legalMoves(state, player)));
  }
});

describe.each(['trader', 'expert'])('%s', (bot) => {
  test('plays on alike after an undo of any length', () => {
    const { seed, moves, states } = simulated(bot, {});
    const choose = seatAll(bot, states[0], seed);
    for (const from of [0, 300, 299, 150, 20]) {
      expect(states.slice(from).map(choose)).toEqual(moves.slice(from));
    }
  });

  test('is not misled by another game with as many changes of owner', () => {
    const [orange, red] = [
      [16, 18, 19],
      [21, 23, 24],
    ];
    const games = [orange, red].map((group) => atTurnEnd(classic({ squares: owned(1, group) })));
    expect(games[0].deedChanges).toBe(games[1].deedChanges);
    const choose = seatBot(builtInBots[bot], { game: games[0], player: 1 });
    expect(orange).toContain(choose(games[0]).square);
    expect(red).toContain(choose(games[1]).square);
    expect(choose(games[0])).toEqual(choiceOf(builtInBots[bot], games[0]));
  });
});
