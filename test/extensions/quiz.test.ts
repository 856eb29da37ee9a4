import {
  classReport,
  createEngine,
  createLeaderboard,
  gradePlayer,
  recordGame,
  refuse,
  stakesFor,
  unwrap,
} from 'board-rules';
import { quizPlayer } from 'board-rules/bots';
import { extendClassic, extendQuiz } from 'board-rules/extensions';
import { simulate } from 'board-rules/sim';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  attempt,
  bankOf,
  host,
  landOn,
  pass,
  right,
  roll,
  scores,
  vote,
  wrong,
} from '../quiz/table.js';
import { thrownBy, typesOf } from './table.js';

function quizWith(...extensions) {
  const variant = extendQuiz({
    name: 'show',
    extensions: extensions.map((own, at) => ({
      name: `rule${at}`,
      version: 1,
      extends: 'quiz',
      ...own,
    })),
    rules: { manualDice: true, questions: bankOf(20, 2) },
  });
  const engine = createEngine([variant]);
  const moveIn = (game, move) => ({
    player: game.current,
    ...(typeof move === 'function' ? move(game) : move),
  });
  return {
    ...engine,
    variant,
    start: (rules = {}, position = {}) =>
      engine.createGame({ variant: 'show', players: ['Ada', 'Bo'], seed: 1, rules, position }),
    /** Every move must leave a game that can be saved and loaded. */
    play: (game, ...moves) =>
      moves.reduce((before, move) => {
        const after = unwrap(engine.applyMove(before, moveIn(before, move)));
        expect(unwrap(engine.loadGame(engine.saveGame(after)))).toEqual(after);
        return after;
      }, game),
  };
}

const answers = (square, answer) => [landOn(square), attempt(), answer];

describe('worth', () => {
  const table = quizWith({ worth: (amount, { player }) => (player === 2 ? 2 * amount : amount) });
  const { start, play } = table;

  test('changes the gain and the penalty, and so the winner', () => {
    const game = play(start({ maxRounds: 1 }), ...answers(1, right), ...answers(2, right));
    expect([scores(game), game.outcome.winners]).toEqual([[64, 68], [2]]);
    expect(scores(play(start(), ...answers(1, wrong), ...answers(2, wrong)))).toEqual([59, 58]);
  });

  test('shows in the engine’s stakes, and the query by itself refuses', () => {
    expect(table.stakesFor(start(), 1, 2).levels[0]).toMatchObject({ worth: 8, penalty: 2 });
    expect(thrownBy(() => stakesFor(start(), 1)).code).toBe('extended-game');
  });

  test('weighs a grade', () => {
    const final = quizWith({
      worth: (amount, _, { view }) => (view.round === 2 ? 9 * amount : amount),
    });
    const moves = [...answers(1, wrong), landOn(6), ...answers(2, right), landOn(6)];
    const game = final.play(final.start({ maxRounds: 2, minQuestions: 2 }), ...moves);
    // 36 - 1 of 40 is 87.5%, which is 182.5 on the scale.
    expect(gradePlayer(game, 1)).toMatchObject({ share: 0.875, grade: 'A' });
    expect(classReport(game).players.map(({ grade }) => grade)).toEqual(['A', null]);
    expect(unwrap(recordGame(createLeaderboard(), game, 'x')).games[0].results[0].grade).toBe('A');
  });
});

test('rent changes what a pass costs', () => {
  const { start, play, rentFor } = quizWith({ rent: (amount, { visitor }) => amount + visitor });
  const game = start({}, { squares: { 1: { owner: 2 } } });
  expect([rentFor(game, 1), scores(play(game, roll(1), pass))]).toEqual([1.5, [58.5, 61.5]]);
});

test('onMarked acts before the turn passes and before the game ends', () => {
  const { start, play } = quizWith({
    onMarked: (game, { player, result }) =>
      result === 'wrong' && game.grant(player, 10.5, 'effort'),
  });
  const game = play(start({ maxRounds: 1 }), ...answers(1, right), ...answers(2, wrong));
  expect([scores(game), game.outcome.winners]).toEqual([[64, 69.5], [2]]);
  expect(typesOf(game.events).slice(0, 4)).toEqual(['marked', 'paid', 'paid', 'turnEnded']);
});

test('a charge is paid in full, and can put a player out in the middle of their question', () => {
  const { start, play } = quizWith({
    moves: { fine: { during: 'any', by: 'host', play: (game) => game.charge(1, 2, 61, 'fine') } },
  });
  const game = play(start({ judge: 'host' }), ...answers(1, right), host('fine'));
  expect([scores(game), game.players[0].disqualified, game.current, game.phase]).toEqual([
    [-1, 121],
    true,
    2,
    { type: 'roll' },
  ]);
});

test('a square of an extension’s can ask for a decision, and the turn passes after it', () => {
  const { start, play, defaultMove } = quizWith({
    squares: {
      wheel: {
        shape: v.strictObject({ prize: v.optional(v.number(), 3) }),
        land: (game, player, { prize }) => game.ask({ type: 'spin', player, prize }),
      },
    },
    phases: { spin: { shape: v.strictObject({ player: v.number(), prize: v.number() }) } },
    moves: {
      spin: {
        during: 'spin',
        play: (game, { player }, { prize }) => game.grant(player, prize, 'wheel'),
      },
    },
  });
  const board = ['start', 'question', 'wheel', { kind: 'wheel', name: 'Big wheel', prize: 9 }];
  const asked = play(start({ board }), roll(2));
  expect([asked.current, defaultMove(asked, 1)]).toEqual([1, { type: 'spin', player: 1 }]);
  expect(scores(play(asked, { type: 'spin' }, roll(3), { type: 'spin' }))).toEqual([63, 69]);
});

test('checkMove forbids a built-in move', () => {
  const { start, play, defaultMove } = quizWith({
    checkMove: (_, { type }) => (type === 'pass' ? refuse('no-pass', 'Try it.') : undefined),
  });
  expect(defaultMove(play(start(), roll(1)), 1)).toEqual({ type: 'attempt', player: 1 });
});

test('score ranks the players, and the report needs the variant to know it', () => {
  const { start, play, variant } = quizWith({
    score: (amount, { player }) => amount + 10 * player,
  });
  const game = play(start(), ...answers(1, right), host('endGame'));
  expect(game.outcome.winners).toEqual([2]);
  expect(classReport(game, { variant }).players.map(({ score }) => score)).toEqual([80, 74]);
  expect(thrownBy(() => classReport(game)).code).toBe('extended-game');
});

test('outcome can turn a vote down, and nextPlayer can give another turn', () => {
  const { start, play } = quizWith({
    outcome: (proposed) => (proposed?.reason === 'vote' ? null : proposed),
    nextPlayer: (player, { after }, { view }) =>
      view.players[after - 1].square === 6 ? after : player,
  });
  const game = play(start(), vote(1), vote(2), roll(6));
  expect([game.outcome, game.current, game.round]).toEqual([null, 1, 1]);
  expect(play(game, roll(1), pass).current).toBe(2);
});

test('the host awards points at any time, and an open question stays open', () => {
  const { start, play } = quizWith();
  const asked = play(start(), roll(1), attempt());
  const game = play(
    asked,
    host('award', { target: 2, amount: 2.5 }),
    host('award', { target: 1, amount: -3 }),
  );
  expect([scores(game), game.phase]).toEqual([[57, 62.5], asked.phase]);
});

test('the simulator plays an extended quiz', () => {
  const options = {
    bots: [quizPlayer(1), quizPlayer(1)],
    games: 3,
    seed: 1,
    rules: { maxRounds: 6 },
  };
  const { variant } = quizWith({
    worth: (amount, { player }) => (player === 2 ? 50 * amount : amount),
  });
  expect(simulate({ ...options, variant }).wins).toEqual([0, 3]);
});

test('an extension fits only the game that it extends', () => {
  const own = { name: 'own', version: 1 };
  const path = 'options.extensions.0.extends';
  expect(thrownBy(() => extendQuiz({ name: 'x', extensions: [own] })).path).toBe(path);
  expect(
    thrownBy(() => extendClassic({ name: 'x', extensions: [{ ...own, extends: 'quiz' }] })).path,
  ).toBe(path);
});
