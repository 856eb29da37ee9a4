import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { transformSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { typeErrors } from '../package/compiler.js';
import { filesIn, snippetsIn, withAssertions } from './snippets.js';

// Inside the package, so that 'board-rules' resolves to the build as it does in an app.
const FOLDER = '.snippets';
mkdirSync(FOLDER, { recursive: true });
afterAll(() => rmSync(FOLDER, { recursive: true }));

/** `literals.test.ts` checks the JavaScript of the first two, and a browser test runs the tutorial's. */
const isTestedElsewhere = ({ name, language }) =>
  language === 'js' && /^docs\/guides\/(moves|events|tutorial)\.md/.test(name);

const blocks = ['README.md', ...filesIn('docs', /\.md$/), ...filesIn('src', /\.ts$/)]
  .flatMap(snippetsIn)
  .filter((block) => !isTestedElsewhere(block));
const programs = blocks.filter(({ language }) => /^tsx?$/.test(language));

function write({ name }, extension, code) {
  const file = `${FOLDER}/${name.replace(/\W/g, '-')}.${extension}`;
  writeFileSync(file, code);
  return file;
}

test('no block escapes these tests by its language', () => {
  expect(programs.length).toBeGreaterThan(50);
  expect(blocks.filter(({ language }) => !/^(tsx?|json|text|sh|html)$/.test(language))).toEqual([]);
});

test('every block compiles under strict', () => {
  expect(typeErrors(programs.map((block) => write(block, block.language, block.code)))).toEqual([]);
});

test.concurrent.each(programs.map((block) => [block.name, block]))(
  '%s runs, and gives what it states',
  async (_, block) => {
    const { code } = transformSync(withAssertions(block.code), {
      loader: block.language,
      jsx: 'automatic',
    });
    await expect(promisify(execFile)('node', [write(block, 'js', code)])).resolves.toBeDefined();
  },
);

test('every JSON block parses', () => {
  for (const { name, code } of blocks.filter(({ language }) => language === 'json')) {
    expect(() => JSON.parse(code), name).not.toThrow();
  }
});

test('a stated result becomes an assertion, and a remark does not', () => {
  expect(
    withAssertions('f(); // [1]\nconsole.log(g()); // 2\nh(); // the next turn')
      .split('\n')
      .slice(1),
  ).toEqual(['assertSame(f(), [1]);', 'assertSame((g()), 2);', 'h();']);
});
