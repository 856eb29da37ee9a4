import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../../docs/builder/links.js';
import { serveSite } from '../../docs/builder/serve.js';
import { overflow, PHONE, useBrowser } from './helpers/browser.js';
import { buildDocs } from './helpers/build-site.js';

const openAt = useBrowser();

// WHOLE_SITE can name a folder that already holds the built site.
const site = process.env.WHOLE_SITE ?? mkdtempSync(join(tmpdir(), 'site-'));
let served: Awaited<ReturnType<typeof serveSite>>;

beforeAll(async () => {
  if (!process.env.WHOLE_SITE) buildDocs('--out', site, '--base', '/some/where/');
  served = await serveSite(site, 0);
}, 600_000);
afterAll(() => {
  served?.server.close();
  if (!process.env.WHOLE_SITE) rmSync(site, { recursive: true });
});

async function open(path, options = {}) {
  const page = await openAt(path, { root: served.address, ...options });
  // Until Vue has taken over a guide, its buttons do nothing.
  if (!path.startsWith('play/'))
    await page.waitForFunction(() => document.querySelector('#app').__vue_app__);
  return page;
}

const link = (scope, name) => scope.getByRole('link', { name }).first();
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

async function visitEveryPage(page) {
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.locator('.meter').first().waitFor();
  for (const name of ['Quiz', 'Simulator', 'Starter', 'Classic']) {
    await link(page.getByRole('navigation'), name).click();
    await page.locator('[aria-current=page]', { hasText: name }).waitFor();
  }
  await link(page, 'Docs').click();
}

test('under a sub-path, the home page leads through every playable page and back', async () => {
  const page = await open('');
  await link(page, 'Play classic').click();
  await visitEveryPage(page);
  await link(page, 'Get started').click();
  await heading(page, 'Getting started');
  await page.getByRole('button', { name: 'Play' }).hover();
  await link(page.getByRole('navigation', { name: 'Main Navigation' }), 'Starter').click();
  await page.getByRole('button', { name: 'Next move' }).waitFor();
});

test('from a folder, the playable pages work, and Docs says how to read the guides', async () => {
  const page = await openAt('play/classic/index.html', { root: `${pathToFileURL(site)}/` });
  await visitEveryPage(page);
  await page.getByText('npm run docs:serve').waitFor();
  await link(page, 'Starter').click();
  await heading(page, 'Starter');
});

test('the first screen has the install line, an example and a picture of each game', async () => {
  const page = await open('', { viewport: { width: 1366, height: 768 } });
  const pictures = ['classic', 'quiz', 'starter'].map((game) =>
    page.getByAltText(`The ${game} board`),
  );
  const code = ['npm install', 'applyMove'].map((hasText) => page.locator('pre', { hasText }));
  for (const part of [...code, ...pictures]) {
    const { y, height } = await part.boundingBox();
    expect(height).toBeGreaterThan(40);
    expect(y + height).toBeLessThan(768);
  }
});

test('the sidebar is grouped by reader, and each guide links to the next and the previous', async () => {
  const page = await open('guides/getting-started.html');
  expect(await page.locator('.VPSidebar h2').allInnerTexts()).toEqual([
    'Getting started',
    'The games',
    'Your own rules',
    'Building an app',
    'For teachers',
    'Simulation',
    'Reference',
  ]);
  await link(page, /^Next page/).click();
  await heading(page, 'Tutorial');
  await link(page, /^Previous page/).click();
  await heading(page, 'Getting started');
});

test('one choice of theme serves the pages and the guides', async () => {
  const page = await open('play/starter/index.html', { colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.getByLabel('Theme').selectOption('Dark');
  const dark = await background();
  expect(dark).not.toBe(light);
  await link(page, 'Docs').click();
  await heading(page, 'board-rules');
  await expect.poll(background).toBe(dark);
});

test.each(['board-rules', 'board-rules.classic', 'board-rules.quiz', 'board-rules.starter'])(
  'the reference of %s opens on applyMove, with an example and a link to the moves',
  async (entry) => {
    const page = await open(`reference/${entry}.html`, PHONE);
    expect(await page.locator('main h3').first().innerText()).toContain('applyMove()');
    expect(await page.locator('pre').first().innerText()).toContain('applyMove(game');
    expect(await overflow(page)).toBe(0);
    await link(page.locator('main'), /^Quiz$/).click();
    await page.locator('#votetoend-quiz').waitFor();
  },
);

test.each(['', 'guides/classic.html', 'guides/tutorial.html'])(
  '“%s” fits a phone',
  async (path) => {
    expect(await overflow(await open(path, PHONE))).toBe(0);
  },
);

test('the name of an example leads to its source', async () => {
  const page = await open('guides/simulation.html');
  await link(page, 'examples/jackpot.ts').click();
  await heading(page, 'examples/jackpot.ts');
  expect(await page.locator('pre').innerText()).toContain('freeParkingJackpot');
});

test.each([
  ['buy', 'guides/moves.html#buy', 'Buys the lot'],
  ['endTurn', 'guides/moves.html#endturn', 'Ends the turn'],
  ['mortgage', 'guides/moves.html#mortgage', 'Mortgages a lot'],
  ["type: 'buy'", 'guides/moves.html#buy', 'Buys the lot'],
  ['house rules', 'guides/house-rules.html#house-rules-and-custom-boards', 'To change the'],
  ['isLeft', 'reference/board-rules.html#isleft', 'is an error'],
])('a search for %s finds %s near the top, with an excerpt', async (query, path, excerpt) => {
  const page = await open('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill(query);
  const found = page.locator(`.results > li:nth-child(-n + 5) a[href$="${path}"]`);
  await found.waitFor();
  expect(await found.locator('.excerpt').innerText()).toContain(excerpt);
});

test('the link check names missing files, missing headings and outside resources', () => {
  const site = mkdtempSync(join(tmpdir(), 'links-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  mkdirSync(join(site, 'guides'));
  writeFileSync(join(site, 'guides/a.html'), '<h2 id="here"></h2><a href="../index.html"></a>');
  writeFileSync(
    join(site, 'index.html'),
    `<a href="guides/a.html#here"></a><a href="https://example.org"></a><a href="/docs/"></a>
     <a href="guides/a.html#gone"></a><a href="b.html"></a><a href="/index.html"></a>
     <script src="https://example.org/x.js"></script>`,
  );
  expect(brokenLinks(site, '/docs/')).toEqual([
    'index.html: guides/a.html#gone names no heading.',
    'index.html: b.html is not in the site.',
    'index.html: /index.html is not in the site.',
    'index.html: https://example.org/x.js is loaded from outside.',
  ]);
});
