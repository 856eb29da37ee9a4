import { classic, createEngine, describeEvent, quiz, starter } from 'board-rules';
import { createNarrator, en, es } from 'board-rules/display';
import { describe, expect, test } from 'vitest';
import { randomSteps } from './games.js';

const steps = randomSteps(60);
const BUILT_IN = { starter, quiz, classic };
const builtIn = steps.filter(({ variant }) => typeof variant === 'string');
const own = [...new Set(steps.map(({ variant }) => variant))].filter(({ name }) => name);
const engines = new Map(
  [...Object.entries(BUILT_IN), ...own.map((game) => [game, game])].map(([key, game]) => [
    key,
    createEngine([game]),
  ]),
);

/** Each move, made again a few moves later and by the wrong player, is refused for all sorts of reasons. */
const refusals = builtIn.flatMap(({ after, variant }, at) =>
  [0, 3, 40].flatMap((back) => {
    const move = builtIn[Math.max(at - back, 0)].move;
    const errors = [move, { ...move, player: after.current }].map((tried) =>
      engines.get(variant).checkMove(after, tried),
    );
    return errors.filter(Boolean).map((error) => ({ view: after, error }));
  }),
);

describe.each([
  ['en', en],
  ['es', es],
])('in %s', (_, locale) => {
  const narrator = createNarrator(locale, own);
  const told = (list) =>
    list.flatMap(({ before, move, after }) => [
      narrator.describeMove(before, move),
      narrator.describeState(after),
      ...after.events.map((event) => narrator.describeEvent(after, event)),
    ]);

  test('nothing in any game is told with a hole in it', () => {
    expect(told(steps).filter((text) => !text || /undefined|NaN|\[object/.test(text))).toEqual([]);
  });

  test('nothing in a built-in game falls back to its bare type', () => {
    const bare = builtIn.filter(
      ({ before, move, after }) =>
        narrator.describeMove(before, move).startsWith(move.type) ||
        narrator.describePhase(after).includes(locale.common.waitingFor('').slice(0, -2)) ||
        after.events.some((event) =>
          narrator.describeEvent(after, event).startsWith(`${event.type} (`),
        ),
    );
    expect(bare.map(({ move }) => move)).toEqual([]);
  });
});

test('English gives the sentences of describeEvent and of each message', () => {
  const narrator = createNarrator(en);
  for (const { after } of builtIn) {
    for (const event of after.events)
      expect(narrator.describeEvent(after, event)).toBe(describeEvent(after, event));
  }
  for (const { view, error } of refusals)
    expect(narrator.describeError(view, error)).toBe(error.message);
});

test('Spanish has its own sentence for every error, from its code and params alone', () => {
  const { describeError } = createNarrator(es);
  const untold = refusals.filter(({ view, error }) => {
    const sent = JSON.parse(JSON.stringify({ ...error, message: '?' }));
    return [error.message, '?'].includes(describeError(view, sent));
  });
  expect(untold.map(({ error }) => error).slice(0, 5)).toEqual([]);
  expect(new Set(refusals.map(({ error }) => error.code)).size).toBeGreaterThan(30);
});

test('a classic game’s state takes about a thousand characters, with every lot owned', () => {
  const full = builtIn.filter(
    ({ after }) =>
      after.squares.length === 40 &&
      after.players.length <= 4 &&
      after.squares.filter(({ owner }) => owner).length === 28,
  );
  const lengths = full.map(({ after }) => createNarrator(en).describeState(after).length);
  console.info(`describeState takes ${Math.min(...lengths)} to ${Math.max(...lengths)} characters`);
  expect(lengths.length).toBeGreaterThan(100);
  expect(Math.max(...lengths)).toBeLessThan(1800);
});
