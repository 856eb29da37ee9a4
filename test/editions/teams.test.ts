import { juniorOptions } from 'board-rules/editions';
import { expectedRents, mergeReports, simulate, winChances } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { ada, bo, cash, cy, di, inTeams, pairs, pairsTable, tableFor } from './table.js';

const { play, refusal, createGame, rentFor, standings } = pairsTable;
const start = (position = {}) => pairsTable.start({ seats: 4, ...position });
const withSides = (sides) => ({ extensions: { teams: { sides } } });

describe('1. the sides', () => {
  test.each([
    ['one side', [[1, 2]]],
    ['an empty side', [[1, 2], []]],
    [
      'a player on two sides',
      [
        [1, 2],
        [2, 3],
      ],
    ],
    ['a player on no side', [[1], [3]]],
    [
      'more players than the game takes',
      [
        [1, 2, 3, 4],
        [5, 6, 7],
      ],
    ],
  ])('%s is refused', (_, sides) => {
    expect(() => createGame({ variant: 'pairs', rules: withSides(sides) })).toThrow(
      /extensions\.teams\.sides/,
    );
  });

  test.each([3, 5])('%i players do not fit two pairs', (players) => {
    expect(() => createGame({ variant: 'pairs', players })).toThrow(
      /must number 4 \(see rules.extensions.teams.sides\)/,
    );
  });

  test('set the number of players', () => {
    expect(createGame({ variant: 'pairs', rules: withSides([[1, 2], [3]]) }).players).toHaveLength(
      3,
    );
  });
});

describe('2. partners', () => {
  const game = start({ deeds: [ada.owns([1]), cy.owns([3])] });

  test('owe each other no rent', () => {
    expect(cash(play(game, ada.rolls(1, 2)))).toEqual([1500, 1500, 1500, 1500]);
  });

  test('do not make a group whole together', () => {
    expect([rentFor(game, 3), refusal(game, ada.builds(1))]).toEqual([4, 'incomplete-group']);
  });
});

describe('3. the last side', () => {
  test('wins, with its bankrupt players', () => {
    const game = play(start(), cy.resigns, bo.resigns);
    expect(game.outcome).toBeNull();
    expect(play(game, di.resigns).outcome).toEqual({ reason: 'last-player', winners: [1, 3] });
  });

  test('cannot be the only one in a position', () => {
    expect(() => start({ players: [{}, { bankrupt: true }, {}, { bankrupt: true }] })).toThrow(
      /too few/,
    );
  });
});

describe('4. an ending by wealth goes to the highest total', () => {
  const players = [{ cash: 2000 }, { cash: 1100 }, { cash: 100 }, { cash: 1100, square: 7 }];

  test('at a round limit', () => {
    const game = play(
      start({ players, current: 4, rules: { maxRounds: 1 } }),
      di.rolls(1, 2),
      di.endsTurn,
    );
    expect(game.outcome).toEqual({ reason: 'max-rounds', winners: [2, 4] });
    expect(standings(game).map(({ player, rank }) => [player, rank])).toEqual([
      [2, 1],
      [4, 1],
      [1, 3],
      [3, 3],
    ]);
  });

  test('at the first bankruptcy', () => {
    const game = play(start({ players, rules: { endAtFirstBankruptcy: true } }), cy.resigns);
    expect(game.outcome.winners).toEqual([2, 4]);
  });

  test('in Junior, where a tie goes to the side with the dearer lots', () => {
    const table = tableFor(inTeams(juniorOptions));
    const game = table.start({
      seats: 4,
      players: [{ cash: 32 }],
      deeds: [ada.owns([19]), bo.owns([13]), di.owns([16])],
    });
    expect(table.play(game, cy.resigns).outcome.winners).toEqual([2, 4]);
  });
});

describe('5. the simulator', () => {
  const options = {
    variant: pairs,
    bots: Array(4).fill('trader'),
    games: 6,
    seed: 1,
    rules: { maxRounds: 20 },
  };

  test('counts a side’s win for each of its players, and not as a tie', () => {
    const won = [0, 0, 0, 0];
    const report = simulate({
      ...options,
      onGame: ({ outcome }) => outcome.winners.map((id) => won[id - 1]++),
    });
    expect([report.wins, report.winsBySeat, report.ties]).toEqual([won, won, 0]);
    expect([won[0] + won[1], won[2] + won[3]]).toEqual([6, 6]);
    const shards = [0, 3].map((firstGame) => simulate({ ...options, games: 3, firstGame }));
    expect(mergeReports(shards)).toEqual(report);
  });

  test('still counts two level sides as a tie', () => {
    const board = [
      { kind: 'go', name: 'GO' },
      { kind: 'freeParking', name: 'Park' },
    ];
    expect(simulate({ ...options, rules: { board, salary: 0, maxRounds: 1 } })).toMatchObject({
      ties: 6,
      wins: [0, 0, 0, 0],
    });
  });

  test('gives each partner the side’s whole chance', () => {
    const over = play(start(), bo.resigns, di.resigns);
    expect(winChances(over, { variant: pairs }).players.map(({ value }) => value)).toEqual([
      1, 0, 1, 0,
    ]);
  });
});

test('expected rents are those that a rival pays, whoever the partners are', () => {
  const rules = withSides([
    [1, 2],
    [3, 4],
  ]);
  expect(expectedRents({ variant: pairs, rules, jail: 'leave' })).toEqual(
    expectedRents({ jail: 'leave' }),
  );
});
