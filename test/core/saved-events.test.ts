import { applyMove, createGame, describeEvent, loadGame, saveGame, unwrap } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { playFor } from './games.js';

const withEvents = (game, events) => saveGame({ ...game, events });

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [
        [key],
        ...pathsIn(value[key]).map((rest) => [key, ...rest]),
      ])
    : [];

function changed(event, path, value) {
  const copy = structuredClone(event);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return copy;
}

/** A few questions, so that a save is quick to load. */
const questions = ['a', 'b', 'c'].map((prompt) => ({
  kind: 'choice',
  prompt,
  options: ['y', 'n'],
  correct: [0],
}));

describe.each([
  ['starter', {}, 4],
  ['quiz', { questions, judge: 'host' }, 12],
])('in a save of the %s', (variant, rules, types) => {
  const { states, game } = playFor({ variant, rules, seed: 1 }, 300);
  const ended = applyMove(game, { type: 'endGame', player: 0 }).right ?? game;
  const events = new Map(
    [...states, ended].flatMap((state) => state.events).map((event) => [event.type, event]),
  );

  test('every event that play makes loads', () => {
    expect(events.size).toBeGreaterThanOrEqual(types);
    const all = [...events.values()];
    expect(unwrap(loadGame(withEvents(game, all))).events).toEqual(all);
  });

  test('an event with any one value damaged is refused, or else can be told', () => {
    for (const event of events.values()) {
      for (const path of pathsIn(event)) {
        for (const wrong of [undefined, null, 99, 'x']) {
          const { left, right } = loadGame(withEvents(game, [changed(event, path, wrong)]));
          if (left) expect(left.path).toMatch(/^state\.events\.0\./);
          else expect(describeEvent(right, right.events[0])).toBeTypeOf('string');
        }
      }
    }
  });

  test('the events, fields and reasons of a variant made from it load', () => {
    const paid = {
      type: 'paid',
      from: 0,
      to: 1,
      amount: 5,
      reason: 'tip',
      square: null,
      by: 'cash',
    };
    const own = [{ type: 'constructor', player: 'Ada' }, paid];
    expect(unwrap(loadGame(withEvents(game, own))).events).toEqual(own);
  });
});

test('a roll without its dice is named', () => {
  const save = withEvents(createGame({ variant: 'quiz' }), [{ type: 'rolled', player: 1 }]);
  expect(loadGame(save).left).toEqual({
    code: 'invalid-save',
    path: 'state.events.0.dice',
    message: 'state.events.0.dice is missing.',
    params: { field: 'state.events.0.dice', problem: 'missing' },
  });
});
