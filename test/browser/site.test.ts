import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../../docs/builder/links.js';
import { overflow, PHONE, SITE, useBrowser } from './helpers/browser.js';

const open = useBrowser();
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves the site on loopback, under a sub-path. */
async function serve() {
  const server = createServer(({ url }, response) =>
    readFile(join(SITE, url.replace('/some/where/', ''))).then(
      (body) =>
        response.setHeader('content-type', TYPES[extname(url)] ?? 'text/javascript').end(body),
      () => response.writeHead(404).end(),
    ),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/some/where/`;
}

test.each([
  ['a folder', async () => undefined],
  ['a sub-path of a host', serve],
])('from %s, the home page leads through every page and back', async (_, rootOf) => {
  const page = await open('index.html', { root: await rootOf() });
  await page.locator('.play-cards a').first().click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.locator('.meter').first().waitFor();
  for (const name of ['Quiz', 'Simulator', 'Starter', 'Classic']) {
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await page.locator('[aria-current=page]', { hasText: name }).waitFor();
  }
  await page.getByRole('link', { name: 'Docs' }).click();
  await page.getByRole('link', { name: 'Get started' }).click();
  await page.locator('#tsd-toolbar-links').getByRole('link', { name: 'Starter' }).click();
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Starter');
});

test('one choice of theme serves the pages and the guides', async () => {
  const page = await open('play/starter/index.html', { colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.getByLabel('Theme').selectOption('Dark');
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.getByRole('link', { name: 'Docs' }).click();
  await expect.poll(background).toBe(dark);
});

test.each(['board-rules', 'board-rules_classic', 'board-rules_quiz', 'board-rules_starter'])(
  'in %s, applyMove is a function with its text and example',
  async (entry) => {
    const page = await open(`functions/${entry}.applyMove.html`, PHONE);
    await page.getByText('Plays a move.').waitFor();
    expect(await page.locator('pre').innerText()).toContain('applyMove(game');
    expect(await overflow(page)).toBe(0);
  },
);

test('the reference opens on the main functions, with a line for each name', async () => {
  const page = await open('modules/board-rules.html');
  const names = await page.locator('.tsd-member-summary-name').allInnerTexts();
  const lines = await page.locator('dd.tsd-member-summary').allInnerTexts();
  expect(names.slice(0, 7).map((name) => name.trim())).toEqual(
    expect.arrayContaining(['createGame', 'applyMove']),
  );
  expect(lines).toHaveLength(names.length);
  expect(names.filter((_, at) => !lines[at].trim())).toEqual([]);
  expect(await page.getByRole('heading', { name: /^(Other|Functions)$/ }).count()).toBe(0);
  await page
    .locator('.tsd-member-summary-name')
    .getByRole('link', { name: 'applyMove', exact: true })
    .click();
  await page.locator('.col-content').getByRole('link', { name: 'Quiz', exact: true }).click();
  await page.getByText('Vote to end the game').waitFor();
});

test.each([
  ['isLeft', /isLeft/],
  ['simulator', /Simulat/],
])('a search finds %s', async (wanted, found) => {
  const page = await open('variables/board-rules.isLeft.html');
  expect(await page.locator('.col-content').innerText()).toMatch(/^(?!.*Since).*is an error/s);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#tsd-search-input').pressSequentially(wanted);
  await page.locator('#tsd-search-results').getByRole('link', { name: found }).first().waitFor();
});

test('the link check names missing files, missing headings and outside resources', () => {
  const site = mkdtempSync(join(tmpdir(), 'links-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  mkdirSync(join(site, 'guides'));
  writeFileSync(join(site, 'guides/a.html'), '<h2 id="here"></h2><a href="../index.html"></a>');
  writeFileSync(
    join(site, 'index.html'),
    `<a href="guides/a.html#here"></a><a href="https://example.org"></a>
     <a href="guides/a.html#gone"></a><a href="b.html"></a><a href="/index.html"></a>
     <script src="https://example.org/x.js"></script>`,
  );
  expect(brokenLinks(site)).toEqual([
    'index.html: guides/a.html#gone names no heading.',
    'index.html: b.html is not in the site.',
    'index.html: /index.html is not in the site.',
    'index.html: https://example.org/x.js is loaded from outside.',
  ]);
});
