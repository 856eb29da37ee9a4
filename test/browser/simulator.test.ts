import { compare, reportCsv, simulate } from 'board-rules/sim';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { COLLINS_SHORT_STAY, STAY_PER_ROLL } from '../odds/published.js';
import {
  doubleClick,
  downloaded,
  focused,
  overflow,
  PHONE,
  retype,
  secondTab,
  useBrowser,
} from './helpers/browser.js';

const open = useBrowser();
const SIMULATOR = 'play/simulator/index.html';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const status = (page) => page.getByRole('status').innerText();
const played = (page) => page.getByRole('progressbar').evaluate((bar) => bar.value);

async function start(page, games) {
  await retype(page.getByLabel('Games', { exact: true }), `${games}`);
  await page.keyboard.press('Enter');
}

const finish = (page, games) =>
  page.getByRole('region', { name: 'Progress' }).getByText(`Finished${games} games`).waitFor();

const textOf = async (page, name) => `${await downloaded(page, name)}`;

const rowsOf = (csv) =>
  Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

async function rowOf(page, name) {
  const row = page.getByRole('region', { name: 'Ranking' }).getByRole('row', { name });
  return row.locator('td').allInnerTexts();
}

test('the chosen rules and bots give the library’s own report, beside the exact odds', async () => {
  const page = await open(SIMULATOR);
  await page.getByLabel(/^Bots/).selectOption('2');
  await page.getByLabel('Bot 1').selectOption('passive');
  await page.getByLabel('Edition').selectOption('us');
  await page.getByText('House rules').click();
  await page.getByLabel('Free Parking jackpot').check();
  await retype(page.getByLabel('Round limit'), '150');
  await page.getByLabel('Seed').fill('<b>seed</b>');
  await start(page, 60);
  await finish(page, 60);

  const report = simulate({
    variant: 'classic',
    bots: ['passive', 'trader'],
    rules: { edition: 'us', freeParkingJackpot: true, maxRounds: 150 },
    games: 60,
    seed: '<b>seed</b>',
    rotateSeats: true,
  });
  for (const part of ['bots', 'seats', 'summary']) {
    expect(await textOf(page, `${part}.csv`)).toBe(reportCsv(report, part));
  }
  const squares = rowsOf(await textOf(page, 'squares.csv'));
  expect(squares).toMatchObject(rowsOf(reportCsv(report)));
  expect(100 * squares[24]['Exact share of rolls (leave)']).toBeCloseTo(
    COLLINS_SHORT_STAY.squares[24],
    3,
  );
  expect(100 * squares[24]['Exact share of rolls (stay)']).toBeCloseTo(
    STAY_PER_ROLL.squares[24],
    2,
  );
  expect(await page.getByRole('row', { name: /^2\. trader/ }).innerText()).toMatch(
    new RegExp(`${((report.wins[1] / 60) * 100).toFixed(1)}%\\s+[\\d.]+–[\\d.]+%`),
  );
  await page.getByText('Seed <b>seed</b>').waitFor();
  expect((await rowOf(page, 'In Jail'))[0]).toBe('1');

  await page.getByLabel('Where rolls end', { exact: true }).check();
  expect((await rowOf(page, 'Illinois Avenue')).slice(2)).toEqual(
    [STAY_PER_ROLL, COLLINS_SHORT_STAY].map(({ squares }) => `${squares[24].toFixed(2)}%`),
  );
  expect(await textOf(page, 'heat-map.svg')).toContain('Where rolls end, over 60 games');
  await page.getByLabel('Income a game', { exact: true }).check();
  expect((await rowOf(page, 'Boardwalk'))[1]).toBe(
    `$${Math.round(report.income[39] / 60).toLocaleString('en')}`,
  );
});

test('a long run is cancelled and resumed, survives a reload, and loses no game', async () => {
  const page = await open(SIMULATOR);
  await start(page, 10_000_000);
  await page.getByText('of 10,000,000 games').waitFor();
  await expect.poll(() => played(page)).toBeGreaterThan(0);
  await press(page, 'Cancel');
  expect([await status(page), await focused(page)]).toEqual(['Stopped', 'Resume']);
  const first = await played(page);
  await page.reload();
  expect([await status(page), await played(page), page.workers()]).toEqual(['Stopped', first, []]);

  await press(page, 'Resume');
  await page.reload();
  expect(await status(page)).toBe('Running');
  await expect.poll(() => played(page)).toBeGreaterThan(first);
  await press(page, 'Cancel');
  await expect.poll(() => page.workers().length).toBe(0);

  const bots = ['expert', 'trader', 'trader', 'passive'];
  const games = await played(page);
  const report = simulate({ variant: 'classic', bots, games, seed: 1, rotateSeats: true });
  expect(rowsOf(await textOf(page, 'squares.csv'))).toMatchObject(rowsOf(reportCsv(report)));
});

test('rules with no exact odds say so, and bad ones are named, on a phone', async () => {
  const page = await open(SIMULATOR, { ...PHONE, colorScheme: 'dark' });
  await page.getByText('House rules').click();
  await page.getByLabel('Speed Die').check();
  await start(page, 20);
  await finish(page, 20);
  await page.getByText('These rules have no exact odds. With the Speed Die').waitFor();
  expect(await rowOf(page, 'Mayfair')).toHaveLength(2);
  expect(await focused(page)).not.toBeNull();
  expect(await overflow(page)).toBe(0);

  await retype(page.getByLabel('Starting cash'), '-5');
  await press(page, 'Run');
  expect(await page.getByRole('alert').innerText()).toBe(
    'Starting cash must be at least 0, not -5.',
  );
  await finish(page, 20);
});

test('a damaged report is set aside, and the page runs on', async () => {
  const page = await open(SIMULATOR);
  await start(page, 5);
  await finish(page, 5);
  await page.evaluate((key) => {
    localStorage.setItem(key, localStorage.getItem(key).replace('occupancy', 'vacancy'));
  }, 'board-rules:simulator');
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toContain('set aside');
  await page.getByRole('region', { name: 'Ranking' }).waitFor();
});

test('a changed rule is compared with the last run, and then another with the same baseline', async () => {
  const page = await open(SIMULATOR, PHONE);
  await page.getByLabel(/^Bots/).selectOption('2');
  await page.getByLabel('Bot 1').selectOption('trader');
  await start(page, 60);
  await finish(page, 60);
  await page.getByText('“1. trader”').getByText('is luck: they are the same bot.').waitFor();
  expect(await page.locator('.wins').first().locator('strong').count()).toBe(0);

  await page.getByText('House rules').click();
  await retype(page.getByLabel('Round limit'), '5');
  await press(page, 'Run');
  const shown = page.getByRole('region', { name: 'Comparison' });
  await shown.waitFor();
  await finish(page, 60);
  await page.reload();
  const options = {
    variant: 'classic',
    bots: ['trader', 'trader'],
    games: 60,
    seed: 1,
    rotateSeats: true,
  };
  const { rounds } = compare(options, { rules: { maxRounds: 5 } });
  expect(await shown.locator('.verdict').innerText()).toContain(rounds.sentence);
  const row = await shown
    .getByRole('row', { name: 'Rounds in a game' })
    .locator('td')
    .allInnerTexts();
  const [difference, low, high] = [rounds.value, rounds.low, rounds.high].map((n) => n.toFixed(1));
  expect(row).toEqual([
    (5 - rounds.value).toFixed(1),
    '5.0',
    `${difference} rounds\n${low} to ${high}\nMore than luck`,
  ]);
  expect(rowsOf(await textOf(page, 'comparison.csv'))[0]).toMatchObject({
    Measure: 'Mean rounds',
    Changed: 5,
    Difference: rounds.value,
  });
  expect(await overflow(page)).toBe(0);

  await page.getByText('House rules').click();
  await retype(page.getByLabel('Round limit'), '7');
  await page.getByLabel('Compare with').selectOption('The same baseline');
  await press(page, 'Run');
  await shown.getByText('Round limit 7').waitFor();
  expect(await shown.getByText('Round limit 5').count()).toBe(0);
});

test('with 20 games, neither the comparison nor the wins claim more than luck', async () => {
  const page = await open(SIMULATOR);
  await page.getByLabel(/^Bots/).selectOption('2');
  await start(page, 20);
  await finish(page, 20);
  await page.getByLabel('Bot 2').selectOption('random');
  await press(page, 'Run');
  await page.getByRole('region', { name: 'Comparison' }).waitFor();
  await finish(page, 20);
  expect(await page.locator('main').innerText()).not.toMatch(/more than luck/i);
  for (const name of ['Comparison', 'Wins']) {
    expect(await page.getByRole('region', { name }).innerText()).toContain('too few games');
  }
});

test('“Compare with: Nothing” lasts only until a rule is changed', async () => {
  const page = await open(SIMULATOR);
  const choice = page.getByLabel('Compare with');
  await page.getByText('House rules').click();
  await page.getByLabel('No auctions').check();
  await choice.selectOption('Nothing');
  await start(page, 5);
  await finish(page, 5);
  expect(await page.getByRole('region', { name: 'Comparison' }).count()).toBe(0);
  await page.getByLabel('No trading').check();
  expect(await choice.inputValue()).toBe('The last run');
});

test.each(['-5', '1e'])('a salary of %s in the closed section is shown', async (typed) => {
  const page = await open(SIMULATOR);
  const salary = page.getByLabel('Salary', { exact: true });
  await page.getByText('House rules').click();
  await salary.pressSequentially(typed);
  await page.getByText('House rules').click();
  await press(page, 'Run');
  expect(await salary.isVisible()).toBe(true);
  await expect.poll(() => salary.evaluate((field) => field === document.activeElement)).toBe(true);
});

test('a double click cancels a run, and two tabs never both play it', async () => {
  const page = await open(SIMULATOR);
  await start(page, 10_000_000);
  const tab = await secondTab(page);
  const statuses = async () => [await status(page), await status(tab)].sort();
  await expect.poll(statuses).toContain('Running in another tab');
  const watcher = (await status(tab)) === 'Running' ? page : tab;
  await press(watcher, 'Run here');
  await expect.poll(statuses).toEqual(['Running', 'Running in another tab']);
  const runner = (await status(tab)) === 'Running' ? tab : page;
  await doubleClick(runner.getByRole('button', { name: 'Cancel' }));
  await expect.poll(statuses).toEqual(['Stopped', 'Stopped']);
});

test('on a phone the heat map names every square', async () => {
  const page = await open(SIMULATOR, PHONE);
  await page.locator('.heat-map').waitFor();
  expect(await page.locator('.ring-cell .heat-name').filter({ visible: true }).count()).toBe(40);
});
