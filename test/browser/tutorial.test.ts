// Runs each version of the tutorial's main.js in the tutorial's page.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { snippetsIn } from '../docs/snippets.js';
import { useBrowser } from './helpers/browser.js';

const open = useBrowser();
const codeIn = (wanted) =>
  snippetsIn('docs/guides/tutorial.md').flatMap(({ language, code }) =>
    language === wanted ? code : [],
  );
const [boardOnly, twoPeople, withBot, ...untested] = codeIn('js');

async function run(contents, options = {}) {
  const [script] = buildSync({
    stdin: { contents, resolveDir: '.' },
    tsconfig: 'tsconfig.json',
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const server = createServer(({ url }, response) => {
    const isScript = url === '/main.js';
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? script.text : codeIn('html')[0]);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return open('', { root: `http://127.0.0.1:${server.address().port}/`, ...options });
}

test('the first version draws the board', async () => {
  const page = await run(boardOnly);
  expect(await page.locator('[data-square]').count()).toBe(40);
  expect(untested).toEqual([]);
});

test('in the second version, two people play until one resigns', async () => {
  const page = await run(twoPeople);
  await page.getByRole('button', { name: 'Roll the dice' }).click();
  expect(await page.locator('#log').innerText()).toMatch(/^Ada rolls \d and \d/);
  const resign = page.getByRole('button', { name: 'Resign' });
  page.once('dialog', (dialog) => dialog.dismiss());
  await resign.click();
  expect(await page.getByRole('heading').innerText()).not.toContain('wins');
  page.once('dialog', (dialog) => dialog.accept());
  await resign.click();
  expect(await page.getByRole('heading').innerText()).toContain('Bo wins');
  expect(await page.getByRole('button').count()).toBe(0);
});

test('the last version survives a reload, and is played to its end against the bot', async () => {
  const before = () => {
    const wait = setTimeout;
    window.setTimeout = (action) => wait(action);
  };
  const page = await run(withBot, { before });
  const saved = () => page.evaluate(() => localStorage.getItem('my-game'));
  await page.getByRole('button', { name: 'Roll the dice' }).click();
  await page.getByRole('button').first().waitFor();
  const [board, save] = [await page.locator('#board').innerHTML(), await saved()];
  await page.reload();
  expect([await page.locator('#board').innerHTML(), await saved()]).toEqual([board, save]);

  await page.waitForFunction(
    () => {
      document.querySelector('button')?.click();
      return / wins?\b/.test(document.querySelector('#question').textContent);
    },
    undefined,
    { timeout: 120_000 },
  );
  expect(await page.locator('#log').innerText()).toContain('Bo rolls');
  await page.reload();
  expect(await page.getByRole('heading').innerText()).toBe('Ada must roll.');
});
