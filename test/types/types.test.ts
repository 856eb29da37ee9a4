import { expect, test } from 'vitest';
import { typeErrors } from '../package/compiler.js';

test('types narrow by variant', () => {
  expect(typeErrors(['test/types/narrowing.ts'])).toEqual([]);
});
