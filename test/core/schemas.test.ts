import { setImmediate as nextTurn } from 'node:timers/promises';
import { createEngine, defineVariant, starter } from 'board-rules';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod/v3';

const fail = () => {
  throw new RangeError('no such colour');
};

function refusalsUnder(shape) {
  const paint = { shape, check: () => undefined, play() {} };
  const { createGame, applyMove } = createEngine([defineVariant({ ...starter, moves: { paint } })]);
  const { parseRules } = createEngine([defineVariant({ ...starter, parseRules: shape })]);
  return [
    applyMove(createGame({ variant: 'starter' }), { type: 'paint', player: 1, colour: 'x' }).left,
    parseRules('starter', { colour: 'x' }).left,
  ];
}

test.each([
  ['zod 4', z.object({ colour: z.string().transform(fail) })],
  ['zod 3', zod3.object({ colour: zod3.string().transform(fail) })],
  ['valibot', v.object({ colour: v.pipe(v.string(), v.transform(fail)) })],
])('a transform that throws in %s is a refusal that gives its words', async (_, shape) => {
  const unhandled = vi.fn();
  process.on('unhandledRejection', unhandled);
  onTestFinished(() => void process.off('unhandledRejection', unhandled));
  expect(refusalsUnder(shape).map(({ code, message }) => [code, message])).toEqual([
    ['invalid-move', 'move made its schema throw (RangeError: no such colour).'],
    ['invalid-rules', 'rules made its schema throw (RangeError: no such colour).'],
  ]);
  await nextTurn();
  expect(unhandled).not.toHaveBeenCalled();
});

test.each([
  ['zod', z.object({ colour: z.string().refine(async () => true) }), /Promise during synchronous/],
  ['valibot', v.objectAsync({ colour: v.customAsync(async () => fail()) }), /asynchronous schema/],
])('an asynchronous schema in %s is refused as one', (_, shape, words) => {
  for (const { message } of refusalsUnder(shape)) expect(message).toMatch(words);
});
