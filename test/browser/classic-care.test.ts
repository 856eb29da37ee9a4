// A person's work, and what they need to see, on the classic page.
import { expect, test } from 'vitest';
import { confirm, doubleClick, focused, holdEnter, PHONE, secondTab } from './helpers/browser.js';
import { bid, CLASSIC, owned, rolling, tableAt, useTable } from './helpers/classic-table.js';

const { open, sit } = useTable();
const THREE = ['person', 'person', 'person'];
const button = (page, name) => page.getByRole('button', { name });

test('an older tab catches up, and plays on from the newer game', async () => {
  const newer = await sit(rolling([1, 2]));
  const older = tableAt(await secondTab(newer.page));
  for (const name of ['Roll', 'Buy']) await newer.answer(name);
  await older.answer('End the turn');
  expect(await older.square(3)).toContain('owned by Ada');
  await expect.poll(() => newer.next.innerText()).toContain('Bo must roll');
});

test('a tab that slept through a move shows it, and does not overwrite it', async () => {
  const before = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
  const newer = await sit(rolling([1, 2]), undefined, { before });
  const older = tableAt(await secondTab(newer.page));
  for (const name of ['Roll', 'Buy']) await newer.answer(name);
  await older.answer('Roll');
  expect(await older.cash()).toEqual(['£1,440', '£1,500']);
  await newer.page.reload();
  expect(await newer.cash()).toEqual(['£1,440', '£1,500']);
});

test.each([
  ['a double click', (page) => doubleClick(button(page, 'Roll'))],
  ['a held Enter', holdEnter],
])('%s on Roll buys nothing', async (_, press) => {
  const { page, next, cash } = await sit(rolling([1, 2]));
  await press(page);
  expect(await next.innerText()).toContain('Buy Whitechapel Road');
  expect(await cash()).toEqual(['£1,500', '£1,500']);
});

test('Resign asks first, and a double click puts nobody out', async () => {
  const { page, press } = await sit({}, THREE);
  const out = () => page.locator('tr.out').count();
  await doubleClick(button(page, 'Resign'));
  await press('Cancel');
  expect(await out()).toBe(0);
  await press('Resign');
  expect(await focused(page)).toBe('Cancel');
  await doubleClick(page.getByRole('dialog').getByRole('button', { name: 'Resign' }));
  expect([await out(), await page.getByRole('dialog').count()]).toEqual([1, 0]);
});

test('a new game over one in progress asks first', async () => {
  const { page, press, answer, cash } = await sit(rolling([1, 2]));
  for (const name of ['Roll', 'Buy']) await answer(name);
  for (const name of ['New game', 'Start the game', 'Cancel', 'Back to']) await press(name);
  expect((await cash())[0]).toBe('£1,440');
  for (const name of ['New game', 'Start the game']) await press(name);
  await confirm(page, 'Start the game');
  expect((await cash())[0]).toBe('£1,500');
});

test('selling a hotel asks first if the whole group would come down', async () => {
  const position = { squares: owned(1, [37, 39], 5) };
  const { page, onDeed, square } = await sit({ rules: { houses: 0 }, position });
  await onDeed('Mayfair', 'Sell');
  expect(await page.getByRole('dialog').innerText()).toContain('Park Lane, Mayfair');
  expect(await square(37)).toContain('a hotel');
  await confirm(page, 'Sell a hotel from Mayfair for £1,000');
  expect(await square(37)).toBe('Park Lane, owned by Ada');
});

test('Enter in a name goes to the next name', async () => {
  const page = await open(CLASSIC);
  await page.getByLabel('Name of player 1').press('Enter');
  await page.keyboard.type('Zoe');
  expect(await page.getByLabel('Name of player 2').inputValue()).toContain('Zoe');
});

test('another person’s deeds are put away when play goes on, and stay away', async () => {
  const { page, answer } = await sit(rolling([4, 6]));
  const shown = () => page.getByRole('region', { name: 'Deeds' }).getByRole('heading').innerText();
  await page.getByRole('table', { name: 'Players' }).getByRole('button', { name: 'Bo' }).click();
  expect(await shown()).toBe('Bo’s deeds');
  await answer('Roll');
  expect(await shown()).toBe('Ada’s deeds');
  await answer('End the turn');
  expect(await shown()).toBe('Bo’s deeds');
  await button(page, 'Undo').click();
  expect(await shown()).toBe('Ada’s deeds');
});

test('a phone shows the jackpot, and the buyer’s cash beside the price', async () => {
  const setup = rolling([1, 2], {
    rules: { freeParkingJackpot: true },
    position: { jackpot: 350 },
  });
  const { page, next } = await sit(setup, undefined, PHONE);
  // A tap where the button is. Firefox's driver would first scroll it to the middle of the screen.
  const roll = await button(next, 'Roll').boundingBox();
  await page.mouse.click(roll.x + roll.width / 2, roll.y + roll.height / 2);
  await button(next, 'Buy').waitFor();
  for (const seen of [
    page.getByText('Jackpot: £350'),
    next.getByText('£1,500'),
    button(next, 'Buy'),
  ]) {
    const { y, height } = await seen.boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
    expect(y).toBeGreaterThan(0);
  }
});

test('each bidder’s row has their name, and stays where it is', async () => {
  const { page, next, answer } = await sit(rolling([1, 2]), THREE);
  const rows = () =>
    next
      .getByRole('button')
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  for (const name of ['Roll', 'Decline']) await answer(name);
  const before = await rows();
  await bid(page, 'Ada', 20);
  await answer('Pass');
  expect(await page.locator('.bidder').allTextContents()).toEqual([
    'Ada leads with £20',
    'Bo not bidding',
    'Cy has £1,500',
  ]);
  expect(await rows()).toEqual(before);
});

test('on a laptop, the squares’ names are at least 11 px high', async () => {
  const { page } = await sit({}, undefined, { viewport: { width: 1366, height: 768 } });
  const sizes = await page
    .locator('.square .name')
    .evaluateAll((names) =>
      names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
});

test('win chances from an earlier move are struck out', async () => {
  const { page, answer } = await sit(rolling([1, 2]));
  await page.locator('.meter').first().waitFor();
  expect(await page.locator('.meter s').count()).toBe(0);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await answer('Roll');
  expect(await page.locator('.meter s').count()).toBe(2);
});

test('a bad amount in an offer is named as the form names it', async () => {
  const { page, press } = await sit({});
  await press('Trade');
  await page.getByLabel('Cash').first().fill('1.5');
  expect(await page.getByRole('status').innerText()).toBe('Cash must be a whole number, not 1.5.');
});

test('a pause in one tab stops the bots in every tab, and a new game is not paused', async () => {
  const first = await sit(rolling([4, 6]), ['person', 'passive']);
  const second = tableAt(await secondTab(first.page));
  await first.press('Pause');
  await button(second.page, 'Resume').waitFor();
  for (const name of ['Roll', 'End the turn']) await second.answer(name);
  for (const { page } of [first, second]) await button(page, 'Play the bot’s move').waitFor();
  for (const name of ['New game', 'Start the game']) await second.press(name);
  await confirm(second.page, 'Start the game');
  await button(first.page, 'Pause').waitFor();
});
