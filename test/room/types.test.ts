import { expect, test } from 'vitest';
import { typeErrors } from '../package/compiler.js';

test('a whole state is not assignable to what a server sends', () => {
  expect(typeErrors(['test/room/types.ts'])).toEqual([]);
});
