import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesIn } from './snippets.js';

test('the guide to errors lists every code', () => {
  const source = filesIn('src', /\.ts$/)
    .map((file) => readFileSync(file, 'utf8').replace(/^\s*\/?\*.*/gm, ''))
    .join('\n');
  const declared = [...source.matchAll(/type \w+Code =([^;]+);/g)].flatMap(
    ([, union]) => union.match(/(?<=')[a-z-]+(?=')/g) ?? [],
  );
  const raised = source.match(/(?<=\brefuse(Field|With)?\(\s*')[a-z-]+/g);
  const guide = readFileSync('docs/guides/errors.md', 'utf8');
  expect(declared).toContain('not-your-turn');
  expect(
    [...new Set([...declared, ...raised])].filter((code) => !guide.includes(`\`${code}\``)),
  ).toEqual([]);
});
