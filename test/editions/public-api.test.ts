import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { junior, mega } from 'board-rules/editions';
import { expectedRents, landingOdds } from 'board-rules/sim';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';

const FOLDER = 'src/games/editions';
const sources = filesIn(FOLDER, /\.ts$/).map((file) => [file, readFileSync(file, 'utf8')]);

test('the editions import only each other, valibot and public entry points', () => {
  const outside = sources.flatMap(([file, text]) =>
    ts
      .preProcessFile(text)
      .importedFiles.map(({ fileName }) =>
        fileName.startsWith('.') ? join(dirname(file), fileName) : fileName,
      )
      .filter((name) => !name.startsWith(FOLDER)),
  );
  expect([...new Set(outside)].sort()).toEqual([
    'board-rules/classic',
    'board-rules/extensions',
    'valibot',
  ]);
});

test('they use no internal member of `game`, and never edit the state by hand', () => {
  const internal = /\b(rulebook|tables|rentTerms)\b|\.as\(|\.rule\b|now\.(state|progress)/;
  expect(sources.filter(([, text]) => internal.test(text)).map(([file]) => file)).toEqual([]);
});

test.each([junior, mega])('the exact odds refuse $name, and say why', (variant) => {
  const reason = /may move .* by (a )?choice.*use simulate instead/;
  expect(() => landingOdds({ variant, jail: 'leave', per: 'turn' })).toThrow(reason);
  expect(() => expectedRents({ variant, jail: 'leave' })).toThrow(reason);
});
