import { unwrap } from 'board-rules';
import { expect, test } from 'vitest';
import { matchCodec } from '../../docs/play/classic/game/match.js';
import { focused, overflow, PHONE, retype } from './helpers/browser.js';
import { CLASSIC, rolling, tableAt, useTable } from './helpers/classic-table.js';

const { open, sit } = useTable();

async function savedGame(page) {
  const text = await page.evaluate(() => localStorage.getItem('board-rules:classic'));
  return unwrap(matchCodec.read(text)).history.present;
}

test('a person plays three bots to a result on a phone, by keyboard alone', async () => {
  const page = await open(CLASSIC, { ...PHONE, colorScheme: 'dark' });
  const { next } = tableAt(page);
  await retype(page.getByLabel('Round limit'), '8');
  await page.getByLabel('Seed').fill('keyboard');
  await page.keyboard.press('Enter');
  await page.getByLabel('Bots’ pace').selectOption('Instant');
  for (;;) {
    await next.getByRole('button', { disabled: false }).first().waitFor();
    const label = await focused(page);
    expect(label).not.toBeNull();
    expect(await overflow(page)).toBe(0);
    if (label === 'Play again') break;
    // An auction puts focus in the amount, two stops before Pass.
    for (const key of label ? ['Enter'] : ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  }
  expect(await next.getByRole('heading').innerText()).toMatch(/^The last round is over\. .* win/);
  expect(await next.getByRole('row').count()).toBe(4);
});

test('six bots play the short game with the Speed Die until one is bankrupt', async () => {
  const { page, next, press } = tableAt(await open(CLASSIC));
  await page.getByLabel('Players').selectOption('6');
  await page.getByLabel('Who plays player 1').selectOption('expert');
  await page.getByLabel('Short game').check();
  await page.getByLabel('Speed Die').check();
  await retype(page.getByLabel('Salary', { exact: true }), '0');
  await page.getByLabel('Seed').fill('six');
  await press('Start the game');
  await page.getByLabel('Bots’ pace').selectOption('Instant');
  await next.getByText('The first bankruptcy ends the game.').waitFor({ timeout: 150_000 });
  await expect.poll(() => page.locator('.meter').allInnerTexts()).toContain('100%');
});

test('the form sets the edition and every house rule, and offers them again', async () => {
  const { page, press, square } = tableAt(await open(CLASSIC));
  await page.getByLabel('Edition').selectOption('Atlantic City');
  await retype(page.getByLabel('Free Parking bonus'), '75');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await retype(page.getByLabel('Starting cash'), '-5');
  await press('Start the game');
  expect(await page.getByRole('alert').innerText()).toBe(
    'Starting cash must be at least 0, not -5.',
  );
  await retype(page.getByLabel('Starting cash'), '900');
  await page.getByLabel('Name of player 2').fill(' ');
  await press('Start the game');
  expect(await page.getByRole('alert').innerText()).toMatch(/^Name of player 2 must/);
  await page.getByLabel('Name of player 2').fill('Bo');
  await press('Start the game');
  expect(await square(39)).toContain('Boardwalk');
  expect((await savedGame(page)).rules).toMatchObject({
    startingCash: 900,
    shortGame: true,
    dealtDeeds: 3,
    speedDie: true,
    auctions: false,
    freeParkingJackpot: true,
    freeParkingBonus: 75,
    doubleSalaryOnGo: true,
    rentInJail: false,
    unlimitedBuildings: true,
    evenBuilding: false,
    lapBeforeBuying: true,
    trading: false,
    rollAgainAfterJailDouble: true,
  });
  await press('New game');
  expect(await page.getByRole('checkbox', { checked: false }).count()).toBe(0);
  await press('Back to the last game');
  expect(await square(39)).toContain('Boardwalk');
});

test('undo takes back a person’s move with the bots’ answers, and redo returns both', async () => {
  const { page, next, press, answer, log } = await sit(rolling([4, 6]), ['person', 'passive']);
  await answer('Roll');
  const before = await log();
  await answer('End the turn');
  await page.getByRole('log').getByText('Bo rolls').first().waitFor();
  await next.getByRole('button').first().waitFor();
  const after = await log();
  await press('Undo');
  await page.reload();
  expect(await log()).toBe(before);
  expect(await focused(page)).toBe('End the turn');
  await press('Redo');
  expect(await log()).toBe(after);
});

test('a bot answers an offer, and the win chances follow', async () => {
  const { page, press, log } = await sit({}, ['person', 'trader']);
  const chance = async () => Number.parseInt(await page.locator('.meter').first().innerText(), 10);
  expect(await chance()).toBeGreaterThan(40);
  await press('Trade');
  await page.getByLabel('Cash').first().fill('1500');
  await press('Make the offer');
  await expect.poll(log).toContain('Ada’s offer is accepted.');
  await expect.poll(chance).toBeLessThan(25);
});

test('the arrow keys walk the board, and a deed gives focus back', async () => {
  const { page } = await sit({});
  await page.locator('#square-0').press('ArrowRight');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('dialog', { name: 'Mayfair' }).innerText()).toContain('£2,000');
  await page.keyboard.press('Escape');
  await expect.poll(() => focused(page)).toBe('Mayfair£400');
});

test('a name is text, however it looks, and a long one fits a phone', async () => {
  const players = ['<img src=x onerror=f()>', 'W'.repeat(24)];
  const { page, answer, log } = await sit({ ...rolling([1, 2]), players }, undefined, PHONE);
  for (const name of ['Roll', 'Buy', 'End the turn']) await answer(name);
  expect(await log()).toContain('<img src=x onerror=f()> rolls 1 and 2.');
  expect(await page.locator('main img').count()).toBe(0);
  expect(await overflow(page)).toBe(0);
});

test.each([
  ['an unknown bot', ['person', 'oracle']],
  ['too few seats', ['person']],
])('a save with %s is set aside, and a new game starts', async (_, seats) => {
  const { page, press, cash } = await sit({ players: ['Ada', 'Bo'] }, seats);
  expect(await page.getByRole('alert').first().innerText()).toContain('set aside');
  await press('Start the game');
  expect(await cash()).toHaveLength(4);
});
