import {
  applyMove,
  awaiting,
  createEngine,
  createGame,
  legalMoves,
  unwrap,
  viewFor,
} from 'board-rules';
import { seatBot, trader } from 'board-rules/bots';
import { defineExtension, extendClassic, incomeTaxChoice } from 'board-rules/extensions';
import { openPlayout } from 'board-rules/sim';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { classic, landOn, owned, play } from '../bots/table.js';
import { thrownBy, viaJson } from './setups.js';

const open = ({ hidden: _, ...view }) => view;
const safest = (game) => legalMoves(game, awaiting(game)[0])[0];
const byHand = { manualDice: true };
const roll = (dice, more) => ({ type: 'roll', player: 1, dice, ...more });

function drawing(type, players) {
  const rules = { ...byHand, decks: { chance: [{ type, amount: 50 }] } };
  const squares = { ...owned(1, [39]), ...owned(2, [37]) };
  return play(classic({ players, squares }, rules, 4), roll([3, 4]));
}

const resigned = (squares) => play(classic({ squares }, {}, 3), { type: 'resign', player: 3 });
const passed = (game) => play(game, safest(game));
const LOTS = classic({}).rules.board.flatMap(({ price }, square) => (price ? [square] : []));

const INTERRUPTED = {
  'an auction': play(landOn(classic({}), 19), { type: 'decline', player: 1 }),
  'an estate’s first auction': resigned(owned(3, [3, 19, 24])),
  'an estate’s later moves': passed(resigned({ ...owned(1, LOTS), ...owned(3, [3, 19, 24]) })),
  'paying each player': drawing('payEach', [{ cash: 60 }]),
  'collecting from each': drawing('collectFromEach', [{}, { cash: 0 }]),
  'the fine for jail': play(
    classic(
      { players: [{ inJail: true, jailRolls: 2, cash: 0 }], squares: owned(1, [39]) },
      byHand,
    ),
    roll([1, 2]),
  ),
  'a roll of Mr. Monopoly': play(
    classic({ players: [{ lapped: true }] }, { ...byHand, speedDie: true }),
    roll([1, 2], { speedDie: 'mrMonopoly' }),
  ),
};

describe.each(Object.entries(INTERRUPTED))('in the middle of %s', (_, start) => {
  test.each([
    ['state', start],
    ['view', viaJson(viewFor(start, 1))],
  ])('a playout of the %s goes on as the game does', (_, given) => {
    const playout = openPlayout(given, { seed: 1 });
    let game = start;
    expect(['auction', 'debt', 'buy']).toContain(game.phase.type);
    while (!['roll', 'endTurn'].includes(game.phase.type)) {
      const move = safest(game);
      game = unwrap(applyMove(game, move));
      expect(open(unwrap(playout.play(move)))).toEqual(open(game));
    }
  });
});

function playOn(playout, moves) {
  const { state } = playout;
  const bots = state.players.map(({ id }) => seatBot(trader, { game: state, player: id, seed: 1 }));
  for (let left = moves; left > 0 && !state.outcome; left--) {
    unwrap(playout.play(bots[awaiting(state)[0] - 1](state)));
  }
  return state;
}

test('the real dice and decks make no difference, and the seed does', () => {
  const position = { players: [{ jailCards: ['chance'] }] };
  const [a, b] = [1, 2].map((seed) => createGame({ variant: 'classic', seed, position }));
  const end = (game, seed) => playOn(openPlayout(game, { seed }), 200);
  expect(end(a, 5)).toEqual(end(b, 5));
  expect(end(viewFor(a, 2), 5)).toEqual(end(a, 5));
  expect(end(a, 6)).not.toEqual(end(a, 5));
  expect(openPlayout(viewFor(a, 1)).state.hidden.decks.chance).toHaveLength(15);
});

test('a fork is separate, with the same luck unless it is given a seed', () => {
  const game = viaJson(classic({}));
  const playout = openPlayout(game, { seed: 1 });
  const [same, other] = [playout.fork(), playout.fork({ seed: 2 })];
  playOn(playout, 100);
  expect(same.state.moveNumber).toBe(0);
  expect(game).toEqual(classic({}));
  expect(playOn(same, 100)).toEqual(playout.state);
  expect(playOn(other, 100)).not.toEqual(playout.state);
});

test.each([
  { type: 'roll', player: 1 },
  { type: 'pass', player: 1.5 },
  { type: 'pass', player: 9 },
  { type: 'pass', seat: 1 },
  { type: 'pass', player: 1, note: 'x' },
  { type: 'bid', player: 1 },
  { type: 'bid', player: 1, amount: 10.5 },
  { type: 'bid', player: 1, amount: 5000 },
  { type: 'fly', player: 1 },
  null,
])('%j is refused as applyMove refuses it, and changes nothing', (move) => {
  const game = INTERRUPTED['an auction'];
  const playout = openPlayout(game, { seed: 1 });
  unwrap(playout.fork().play({ type: 'pass', player: 1 }));
  expect(playout.play(move).left.code).toBe(applyMove(game, move).left.code);
  expect(open(playout.state)).toEqual(open(game));
});

test('the other games open too, the quiz only from its state', () => {
  const starter = createGame({ variant: 'starter' });
  const move = safest(starter);
  expect(open(unwrap(openPlayout(viewFor(starter, 1)).play(move)))).toEqual(
    open(play(starter, move)),
  );
  const quiz = createGame({ variant: 'quiz', seed: 1 });
  expect(unwrap(openPlayout(quiz).play(safest(quiz))).moveNumber).toBe(1);
  expect(thrownBy(() => openPlayout(viewFor(quiz, 1))).path).toBe('game');
});

test('an extended game opens from its state, and from a view that lacks nothing', () => {
  const variant = extendClassic({ name: 'club', extensions: [incomeTaxChoice] });
  const engine = createEngine([variant]);
  const game = engine.createGame({ variant: 'club', seed: 1, rules: byHand });
  const taxed = unwrap(engine.applyMove(game, roll([1, 3])));
  const playout = openPlayout(engine.viewFor(game, 1), { variant });
  expect(open(unwrap(playout.play(roll([1, 3]))))).toEqual(open(taxed));
  const [answer] = engine.legalMoves(taxed, 1);
  expect(open(unwrap(openPlayout(taxed, { variant }).play(answer)))).toEqual(
    open(unwrap(engine.applyMove(taxed, answer))),
  );
  expect(thrownBy(() => openPlayout(engine.viewFor(taxed, 1), { variant })).path).toBe('game');
  expect(thrownBy(() => openPlayout(game)).code).toBe('unknown-variant');
});

test('an extension’s secrets are neither guessed nor given away', () => {
  const hidden = { shape: v.number(), initial: () => 7 };
  const extensions = [defineExtension({ name: 'safe', version: 1, hidden })];
  const variant = extendClassic({ name: 'heist', extensions });
  const game = createEngine([variant]).createGame({ variant: 'heist' });
  expect(thrownBy(() => openPlayout(open(game), { variant })).path).toBe('game');
  expect(thrownBy(() => openPlayout(game, { variant })).path).toBe('options.variant.reshuffle');
});
