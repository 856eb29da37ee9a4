import { expect, test } from 'vitest';
import { typeErrors } from '../package/compiler.js';

test('an extended game widens its own types, and no others', () => {
  expect(typeErrors(['test/types/extensions.ts'])).toEqual([]);
});

test('a locale is whole, and an error’s code narrows its params', () => {
  expect(typeErrors(['test/types/display.ts'])).toEqual([]);
});

test('types narrow by variant', () => {
  expect(typeErrors(['test/types/narrowing.ts'])).toEqual([]);
});

test('states can be kept in Redux Toolkit, Vue and fp-ts', () => {
  expect(typeErrors(['test/types/stores.ts'])).toEqual([]);
});

test('an extension’s types come from its shapes, and a declared type must agree with them', () => {
  expect(typeErrors(['test/types/inference.ts'])).toEqual([]);
});

test('a spread game can be renamed, and a game of one’s own needs its variant', () => {
  expect(typeErrors(['test/types/variants.ts'])).toEqual([]);
});
