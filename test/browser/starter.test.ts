import { expect, test } from 'vitest';
import {
  downloaded,
  focused,
  holdEnter,
  overflow,
  PHONE,
  retype,
  secondTab,
  useBrowser,
} from './helpers/browser.js';

const open = useBrowser();
const STARTER = 'play/starter/index.html';
const KEY = 'board-rules:starter';

const press = (page, name) => page.getByRole('button', { name }).click();
const lastLine = async (page) => (await page.locator('pre').last().innerText()).split(/\s+/);

test.each([
  ['1, 3', '5', '$1561 1 $1519 3 1 1 2'],
  ['1, 3', '10', '$1746 2 $1734 2 1 1 2'],
  ['3, 1', '15', '$1948 1 $1932 3 2 1 1'],
])('steps %s for %s turns end on the exercise’s last line', async (steps, turns, line) => {
  const page = await open(STARTER);
  await page.getByLabel('Steps').fill(steps);
  await retype(page.getByLabel('Turns'), turns);
  await press(page, 'To the end');
  expect(await lastLine(page)).toEqual(line.split(' '));
  expect(await page.getByRole('status').innerText()).toContain('dog wins.');
});

test('the presets give the exercise’s three tables', async () => {
  const page = await open(STARTER);
  const cashOfDog = [];
  for (const table of [3, 2, 1]) {
    await press(page, `Table ${table}`);
    await press(page, 'To the end');
    cashOfDog.push((await lastLine(page))[0]);
  }
  expect(cashOfDog).toEqual(['$1948', '$1746', '$1561']);
  expect(await page.getByRole('button', { pressed: true }).innerText()).toMatch(/^Table 1/);
});

test('Enter alone steps through the game on a phone, across a reload', async () => {
  const page = await open(STARTER, PHONE);
  for (let move = 1; move <= 10; move++) {
    if (move === 4) await page.reload();
    await expect.poll(() => focused(page)).toBe('Next move');
    await page.keyboard.press('Enter');
    await page.getByText(`Move ${move} of 10`).waitFor();
  }
  await holdEnter(page);
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('Next move');
  expect(await page.getByText('Move 10 of 10').count()).toBe(1);
  expect(await overflow(page)).toBe(0);
});

test.each([
  ['Steps', '1, three', 'Steps must be numbers, not “three”.'],
  ['Steps', '1, 2.5', 'Step 2 must be a whole number, not 2.5.'],
  ['Turns', '0', 'Turns must be at least 1, not 0.'],
  ['Turns', '150', 'Turns must be at most 100.'],
  ['Turns', '2.5', 'Turns must be a whole number, not 2.5.'],
])('%s of %s are refused under their label, and the game stays', async (label, typed, message) => {
  const page = await open(STARTER);
  await press(page, 'Next move');
  await retype(page.getByLabel(label), typed);
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toBe(
    `${message} The game keeps its last rules.`,
  );
  expect(await page.getByText('Move 1 of 10').count()).toBe(1);
});

test('another tab takes up new rules, and the key names each owner', async () => {
  const page = await open(STARTER);
  const tab = await secondTab(page);
  expect(await tab.getByText('Under each property').innerText()).toContain(
    '0 is nobody, 1 is dog, 2 is hat.',
  );
  await retype(page.getByLabel('Turns'), '7');
  await page.keyboard.press('Enter');
  await tab.getByText('Move 0 of 14').waitFor();
  expect(await tab.getByLabel('Turns').inputValue()).toBe('7');
});

test('a damaged save is kept through new games and reloads until it is discarded', async () => {
  const page = await open(STARTER);
  await page.evaluate((key) => localStorage.setItem(key, '{"format": 1, "ini'), KEY);
  await page.reload();
  await press(page, 'Next move');
  await page.reload();
  await page.getByText('Move 1 of 10').waitFor();
  expect(`${await downloaded(page, 'Download it')}`).toBe('{"format": 1, "ini');
  await press(page, 'Discard it');
  await page.reload();
  await page.getByText('Move 1 of 10').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('with storage blocked the game plays on, and says that it is not saved', async () => {
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  const page = await open(STARTER, { before });
  await press(page, 'To the end');
  expect(await page.getByRole('alert').innerText()).toContain('blocked or full');
  expect((await lastLine(page))[0]).toBe('$1561');
});
