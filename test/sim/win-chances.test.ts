import { applyMove, createEngine, createGame, defaultMove, unwrap, viewFor } from 'board-rules';
import { winChances } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { sum, thrownBy, viaJson } from './setups.js';

const values = ({ players }) => players.map(({ value }) => value);
const classicAt = (position, rules) => createGame({ variant: 'classic', seed: 1, position, rules });

test('when one throw decides the game, the chance is that of the throw', () => {
  // On the last turn, with three squares and one die, a 1 or a 4 bankrupts the richer player.
  const board = ['go', 'street', 'street'].map((kind, at) =>
    kind === 'go'
      ? { kind, name: 'GO' }
      : {
          kind,
          name: `Street ${at}`,
          group: `${at}`,
          price: 10,
          houseCost: 10,
          rent: Array(6).fill(at === 1 ? 5000 : 0),
        },
  );
  const game = classicAt(
    {
      current: 2,
      players: [{ cash: 0 }, { cash: 100 }],
      squares: { 1: { owner: 1 }, 2: { owner: 1 } },
    },
    { board, dice: { count: 1 }, maxRounds: 1, salary: 0 },
  );
  const chances = winChances(game, {
    rollouts: 3000,
    bots: ['passive', 'passive'],
    confidence: 0.999,
  });
  const [{ low, high }] = chances.players;
  expect(low).toBeLessThan(1 / 3);
  expect(high).toBeGreaterThan(1 / 3);
  expect(high - low).toBeLessThan(0.06);
  expect(sum(values(chances))).toBeCloseTo(1, 12);
});

test('the dice to come and the order of the decks make no difference', () => {
  const chancesWith = (seed, chance) => {
    const position = { players: [{ cash: 200 }], decks: { chance } };
    return winChances(createGame({ variant: 'classic', seed, position }), { rollouts: 60 });
  };
  expect(chancesWith(1, [0, 1, 2])).toEqual(chancesWith(2, [9, 8, 7]));
});

test('nor does the order of the questions to come', () => {
  const game = createGame({ variant: 'quiz', players: 2, seed: 1, rules: { maxRounds: 15 } });
  const piles = game.hidden.piles.map((square) => square.map((pile) => pile.toReversed()));
  const other = { ...game, hidden: { ...game.hidden, piles, random: [1, 2, 3, 4] } };
  const options = { rollouts: 100, bots: ['random', 'random'] };
  expect(piles).not.toEqual(game.hidden.piles);
  expect(winChances(other, options)).toEqual(winChances(game, options));
  expect(winChances(game, { ...options, seed: 1 })).not.toEqual(winChances(game, options));
  expect(sum(values(winChances(game, { rollouts: 20 })))).toBeCloseTo(1, 12);
});

test('it works at every point of a live game, which it leaves as it was', () => {
  let game = createGame({ variant: 'classic', players: 3, seed: 3 });
  const phases = new Set();
  for (let moves = 0; moves < 25; moves++) {
    const thawed = viaJson(game);
    expect(sum(values(winChances(thawed, { rollouts: 2, maxTurns: 30 })))).toBeCloseTo(1, 12);
    expect(thawed).toEqual(game);
    phases.add(game.phase.type);
    game = unwrap(applyMove(game, [1, 2, 3].map((id) => defaultMove(game, id)).find(Boolean)));
  }
  expect([...phases]).toEqual(expect.arrayContaining(['roll', 'buy', 'auction', 'endTurn']));
});

test('a stopped rollout goes to the leader, and a tie is shared', () => {
  const ahead = winChances(classicAt({ players: [{}, { cash: 9000 }] }), {
    rollouts: 10,
    maxTurns: 2,
  });
  expect(ahead).toMatchObject({ rollouts: 10, stopped: 10 });
  expect(values(ahead)).toEqual([0, 1]);
  const even = createGame({ variant: 'starter', rules: { steps: [4, 4] } });
  expect(values(winChances(even))).toEqual([0.5, 0.5]);
});

test('a game that is over needs no rollouts', () => {
  const over = unwrap(applyMove(classicAt({}), { type: 'resign', player: 1 }));
  expect(winChances(over)).toEqual({
    players: [
      { player: 1, value: 0, low: 0, high: 0 },
      { player: 2, value: 1, low: 1, high: 1 },
    ],
    rollouts: 0,
    stopped: 0,
  });
});

test('a game of your own is given as the variant', () => {
  const game = createEngine([goldRush]).createGame({ variant: 'gold-rush', rules: { target: 1 } });
  expect(winChances(game, { variant: goldRush }).players[0].low).toBeGreaterThan(0.6);
  expect(thrownBy(() => winChances(game)).code).toBe('unknown-variant');
});

test('a game with secrets and no reshuffle is refused, rather than have them give the answer', () => {
  const game = createEngine([goldRush]).createGame({ variant: 'gold-rush', rules: { target: 1 } });
  const secretive = { ...game, hidden: { ...game.hidden, deck: [2, 1] } };
  expect(thrownBy(() => winChances(secretive, { variant: goldRush }))).toMatchObject({
    code: 'invalid-options',
    path: 'options.variant.reshuffle',
  });
  const variant = { ...goldRush, reshuffle: ({ hidden }) => hidden.deck.sort() };
  expect(winChances(secretive, { variant, rollouts: 5 }).rollouts).toBe(5);
});

test.each([
  ['state', viewFor(classicAt({}), 1), {}],
  ['state', null, {}],
  ['options.rollouts', classicAt({}), { rollouts: 0 }],
  ['options.bots', classicAt({}), { bots: ['trader'] }],
  ['options.games', classicAt({}), { games: 5 }],
])('a bad %s is named', (path, state, options) => {
  expect(thrownBy(() => winChances(state, options))).toMatchObject({
    code: 'invalid-options',
    path,
  });
});

test('the chances do not leap with whose turn it is, though each has a deal to offer', () => {
  // Each lacks one lot of a group, which the next player has.
  const owners = { 16: 1, 18: 1, 19: 2, 21: 2, 23: 2, 24: 3, 31: 3, 32: 3, 34: 1 };
  const squares = Object.fromEntries(Object.entries(owners).map(([at, owner]) => [at, { owner }]));
  const chances = [1, 2, 3].map((current) => {
    const position = { current, round: 15, squares };
    return values(
      winChances(createGame({ variant: 'classic', players: 3, position }), { rollouts: 1500 }),
    );
  });
  for (const seat of [0, 1, 2]) {
    const own = chances.map((all) => all[seat]);
    expect(Math.max(...own) - Math.min(...own)).toBeLessThan(0.07);
  }
});
