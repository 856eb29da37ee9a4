import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { algorithmProblems } from 'board-rules/judge';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DOUBLE, returning } from '../judge/judging.js';
import { overflow, PHONE, SITE, secondTab, useBrowser } from './helpers/browser.js';

const open = useBrowser();
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

const server = createServer(async ({ url }, response) => {
  const body = await readFile(join(SITE, url)).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(url)] ?? 'text/plain' });
  response.end(body);
});
beforeAll(() => new Promise((listening) => server.listen(0, '127.0.0.1', listening)));
afterAll(() => server.close());
const served = () => ({ root: `http://127.0.0.1:${server.address().port}/` });

const press = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' }).click({ timeout: 120_000 });
const see = (page, text) =>
  page.getByRole('region', { name: 'Play' }).getByText(text).first().waitFor({ timeout: 120_000 });
const editor = (page) => page.getByRole('textbox', { name: 'Your code' });

async function write(page, source) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

/** Rolls until a team lands on a question. */
async function attempt(page) {
  const next = page.getByRole('button', { name: /^(Roll the die|Attempt)/ });
  while (!(await next.innerText()).startsWith('Attempt')) await next.click();
  await next.click();
}

/** Starts a game on a teacher's file that holds one problem. */
async function start(problem, language, options) {
  const page = await open('play/quiz/index.html', options);
  const buffer = Buffer.from(JSON.stringify([problem]));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'own.json', mimeType: 'application/json', buffer });
  await page.getByLabel('Language').selectOption(language);
  await press(page, 'Start the game');
  await attempt(page);
  return page;
}

test('a teacher picks built-in problems, and a team codes on a phone across a reload', async () => {
  const page = await open('play/quiz/index.html', PHONE);
  await page.getByLabel('Teams solve problems in code').check();
  await page.getByText('Choose the topics').click();
  await page.getByLabel('Hashing').uncheck();
  await page.getByText('57 problems to code').waitFor();
  await press(page, 'Start the game');
  await attempt(page);
  expect(await editor(page).innerText()).toMatch(/^function \w+\(/);
  await page.keyboard.type('return "mine"');
  await page.reload();
  await press(page, 'Run the examples');
  await see(page, '✗ Returned "mine"');
  expect(await overflow(page)).toBe(0);
  await press(page, 'Submit');
  await see(page, 'The result is wrong on example 1.');
});

test.each([
  [
    'JavaScript',
    'function f(x) { console.log("<b>", x); return x + 1 }',
    'function f(x) { for (;;); }',
    'const f = (x) => 2 * x',
    () => ({}),
  ],
  [
    'Python',
    'def f(x): print("<b>", x); return x + 1',
    'def f(x):\n  while True: pass',
    'def f(x): return 2 * x',
    served,
  ],
])(
  '%s is run and marked with no click from the teacher',
  async (language, near, endless, right, where) => {
    const page = await start(DOUBLE, language, where());
    expect(await page.locator('body').innerText()).not.toContain('7001');
    await write(page, near);
    await press(page, 'Run the examples');
    for (const text of ['✓ Passes', '✗ Returned 3', '<b> 2']) await see(page, text);
    await write(page, endless);
    await press(page, 'Submit');
    await see(page, 'The program ran out of time');
    await press(page, 'Continue');
    await attempt(page);
    expect(await editor(page).innerText()).not.toMatch(/for|while/);
    await write(page, right);
    await press(page, 'Submit');
    await see(page, '✓ Right');

    await press(page, 'Undo');
    await press(page, 'Does not count');
    await see(page, 'It does not count');
  },
);

test.each([
  ['at once', async () => {}],
  ['after a reload', (page) => page.reload()],
])('typing in a second tab does not change what the first submits %s', async (_, meanwhile) => {
  const page = await start(DOUBLE, 'JavaScript');
  const tab = await secondTab(page);
  await editor(tab).waitFor();
  await write(page, 'const f = (x) => 2 * x');
  await editor(tab).press('z');
  await page.waitForFunction(() =>
    localStorage.getItem('board-rules:quiz-drafts').includes('z\\n}'),
  );
  await meanwhile(page);
  expect(await editor(page).innerText()).toBe('const f = (x) => 2 * x');
  await press(page, 'Submit');
  await see(page, '✓ Right');
});

test('a new tab starts from the code that was written last', async () => {
  const page = await start(DOUBLE, 'JavaScript');
  await write(page, 'const f = (x) => 2 * x');
  expect(await editor(await secondTab(page)).innerText()).toBe('const f = (x) => 2 * x');
});

test('typing replaces Python’s pass, and the page says when Python restarts', async () => {
  const page = await start(DOUBLE, 'Python', served());
  await page.keyboard.type('return 2 * x');
  expect((await editor(page).innerText()).trim()).toBe('def f(x):\n    return 2 * x');

  // Holding back a file of the next worker keeps the restart going until the test has seen it.
  await see(page, 'Running is free.');
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route('**/pyodide.mjs', (route) => released.then(() => route.continue()));
  await press(page, 'Run the examples');
  await see(page, '✓ Passes');
  await see(page, 'Restarting Python…');
  release();
  await see(page, 'Running is free.');
});

test('JavaScript runs TypeScript, recurses as deep as the guide says, and stops runaways', async () => {
  const page = await start(returning(1000), 'JavaScript');
  for (const [source, outcome] of [
    ['export const f = (x: number): number => structuredClone(x) + 7', '✗ Returned 7'],
    ['function f() { const all = []; for (;;) all.push(new ArrayBuffer(1e7)) }', 'out of memory'],
    ['const down = (n) => n && 1 + down(n - 1); const f = () => down(1000)', '✓ Passes'],
  ]) {
    await write(page, source);
    await press(page, 'Run the examples');
    await see(page, outcome);
  }
});

test.each([
  ['JavaScript', 'const down = (n) => n && 1 + down(n - 1); const f = () => down(10000)'],
  [
    'Python',
    'from functools import cache\ndown = cache(lambda n: n and 1 + down(n - 1))\nf = lambda x: down(10000)',
  ],
])(
  'a recursion in %s that is too deep for the browser does not count',
  async (language, source) => {
    const page = await start(returning(10_000), language, served());
    await write(page, source);
    await press(page, 'Submit');
    await see(page, 'deeper than the judge can follow here, so the answer does not count.');
  },
);

test('Python recurses deeply in a browser, and 100 deep through a cache', async () => {
  const page = await start(returning(10_000), 'Python', served());
  await write(
    page,
    [
      'from functools import cache',
      'down = lambda n: n and 1 + down(n - 1)',
      'cached = cache(lambda n: n and 1 + cached(n - 1))',
      'def f(x): return down(9900) + cached(100)',
    ].join('\n'),
  );
  await press(page, 'Submit');
  await see(page, '✓ Right');
});

test.each([
  ['JavaScript', 'countLakes', 'graphs.js'],
  ['JavaScript', 'isSearchTree', 'structures.js'],
  ['Python', 'isSearchTree', 'structures.py'],
])('in %s, a recursive %s passes its large test in a browser', async (language, name, file) => {
  const problem = algorithmProblems.find(({ id }) => id === name);
  const page = await start(problem, language, served());
  await write(page, await readFile(new URL(`../judge/fixtures/${file}`, import.meta.url), 'utf8'));
  await press(page, 'Submit');
  await see(page, 'All 11 tests pass.');
});

test('Python from a folder leaves the marking to the teacher', async () => {
  const page = await start(DOUBLE, 'Python');
  await see(page, 'Python did not load');
  await press(page, 'Submit');
  await press(page, 'Right');
  await see(page, '✓ Right');
});
