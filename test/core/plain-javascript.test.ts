// Mistakes that only a checker would catch beforehand still get a coded error.
import * as library from 'board-rules';
import { toBoardgameIo } from 'board-rules/boardgame-io';
import { simulate } from 'board-rules/sim';
import { checkConformance, scriptDice } from 'board-rules/testing';
import { describe, expect, test } from 'vitest';

const { createEngine, createGame, starter, viewFor, ...queries } = library;
const coded = (code, path) => expect.objectContaining({ name: 'BoardRulesError', code, path });

describe.each([
  ['createEngine', 'variants.0', (variant) => createEngine([variant])],
  ['toBoardgameIo', 'variant', (variant) => toBoardgameIo(variant)],
  ['checkConformance', 'variant', (variant) => checkConformance(variant)],
  [
    'simulate',
    'options.variant',
    (variant) => simulate({ variant, bots: ['random'], games: 1, seed: 1 }),
  ],
])('%s', (_, root, use) => {
  test.each([
    'name',
    'version',
    'parseRules',
    'setup',
    'moves',
    'awaiting',
    'legalMoves',
    'standings',
  ])('names the %s that a variant lacks', (field) => {
    const { [field]: _lost, ...rest } = starter;
    expect(() => use(rest)).toThrow(coded('invalid-options', `${root}.${field}`));
  });

  test('names a move that has no check', () => {
    const variant = { ...starter, moves: { wait: { play() {} } } };
    expect(() => use(variant)).toThrow(coded('invalid-options', `${root}.moves.wait.check`));
  });
});

test('createEngine takes a list of variants, not one, and not names', () => {
  expect(() => createEngine(starter)).toThrow(coded('invalid-options', 'variants'));
  expect(() => createEngine(['classic'])).toThrow(coded('invalid-options', 'variants.0'));
});

test.each([
  ...['bidRanges', 'debtOf', 'raisable', 'netWorth', 'bankStock'],
  ...['tradable', 'mayOfferTrade', 'deedOf', 'headerLine', 'statusLine'],
])('%s refuses another game', (query) => {
  for (const view of [createGame({ variant: 'quiz' }), undefined]) {
    expect(() => queries[query](view, 1)).toThrow(coded('unknown-variant', 'variant'));
  }
});

test('scriptDice refuses a view', () => {
  const view = viewFor(createGame({ variant: 'classic' }), 1);
  expect(() => scriptDice(view, [1])).toThrow(coded('invalid-options', 'state'));
});
