import { beforeAll, expect, test } from 'vitest';
import { OVERSIZED } from './oversized.js';
import { HEAP_MB, readOversized } from './run-capped.js';

let results = {};
beforeAll(() => {
  results = readOversized();
}, 1_200_000);

test.each(Object.entries(OVERSIZED))(`%s, in a heap of ${HEAP_MB} MB`, (name, [outcome]) => {
  expect(results[name]?.outcome).toBe(outcome);
});
