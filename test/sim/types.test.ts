import { expect, test } from 'vitest';
import { typeErrors } from '../package/compiler.js';

test('bots, rules and results are typed by the variant', () => {
  expect(typeErrors(['test/sim/usage.ts'])).toEqual([]);
});
