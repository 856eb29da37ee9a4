import {
  createGame,
  createHistory,
  loadGame,
  loadHistory,
  saveGame,
  saveHistory,
  unwrap,
} from 'board-rules';
import { expect, test } from 'vitest';
import { HEAP_MB, readDense } from './dense-texts.js';

test(`no dense text kills a reader in a heap of ${HEAP_MB} MB`, () => {
  const results = readDense();
  expect(Object.keys(results).filter((name) => !results[name])).toEqual([]);
  const codesFor = (name) => Object.values(results[name]).map(({ code }) => code);
  for (const name of ['objects', 'meta'])
    expect(codesFor(name)).toEqual(Array(4).fill('too-large'));
  // These are the hardest cases only while they are parsed.
  for (const name of Object.keys(results).filter((it) => /just under|long string/.test(it))) {
    expect(codesFor(name), name).not.toContain('too-large');
  }
});

test('a history of manual rolls up to the limit of length is parsed', () => {
  const empty = saveHistory(createHistory(createGame({ variant: 'starter' })));
  const roll = '{"type":"roll","player":1,"dice":[1]}';
  const moves = Array(Math.floor((16_000_000 - empty.length) / (roll.length + 1))).fill(roll);
  // The starter has no rolls, which only replaying the first can find.
  expect(loadHistory(empty.replace('"moves":[]', `"moves":[${moves}]`)).left.path).toBe('moves.0');
});

test('a quiz whose questions carry the densest meta still saves and loads', () => {
  const meta = Array(6666).fill({});
  const questions = Array.from({ length: 180 }, (_, at) => ({
    kind: 'open',
    prompt: `${at}?`,
    meta,
  }));
  const saved = saveGame(
    createGame({ variant: 'quiz', rules: { questions, judge: 'host', handSize: 20 } }),
  );
  expect(saved.split('{}').length).toBeGreaterThan(1_100_000);
  expect(saveGame(unwrap(loadGame(saved))) === saved).toBe(true);
});
