import { expect, test } from 'vitest';
import { focused, retype } from './helpers/browser.js';
import { bid, owned, rolling, useTable } from './helpers/classic-table.js';

const { sit } = useTable();

test('a declined lot is auctioned, across a reload', async () => {
  const { page, answer, cash, square } = await sit(rolling([1, 2]));
  await answer('Roll');
  await answer('Decline');
  await bid(page, 'Ada', 20);
  await page.reload();
  await bid(page, 'Bo', 45);
  await answer('Pass');
  expect(await square(3)).toBe('Whitechapel Road, owned by Bo, Ada is here');
  expect(await cash()).toEqual(['£1,500', '£1,455']);
  expect(await focused(page)).toBe('End the turn');
});

test('an owner builds evenly, sells, mortgages and lifts, and is told what is refused', async () => {
  const { page, onDeed, cash, square } = await sit({ position: { squares: owned(1, [37, 39]) } });
  await onDeed('Mayfair', 'Build');
  expect(await square(39)).toContain('1 house');
  await onDeed('Mayfair', 'Build');
  expect(await page.getByRole('alert').innerText()).toMatch(/even/i);
  await onDeed('Mayfair', 'Sell');
  await onDeed('Mayfair', 'Mortgage');
  expect(await square(39)).toContain('mortgaged');
  expect(await focused(page)).toBe('Lift mortgage £220');
  await page.keyboard.press('Enter');
  expect((await cash())[0]).toBe(`£${(1500 - 200 + 100 + 200 - 220).toLocaleString('en')}`);
});

test('the last house is auctioned, and goes on the site that its winner chose', async () => {
  const squares = { ...owned(1, [1, 3]), ...owned(2, [6, 8, 9]) };
  const { page, onDeed, answer, cash, square } = await sit({
    rules: { houses: 1 },
    position: { squares },
  });
  await onDeed('Old Kent Road', 'Build');
  await page
    .getByRole('form', { name: 'Bidding by Bo' })
    .getByLabel('Where to build')
    .selectOption({ label: 'Euston Road' });
  await bid(page, 'Bo', 70);
  await answer('Pass');
  expect(await square(8)).toContain('1 house');
  expect(await cash()).toEqual(['£1,500', '£1,430']);
});

test('a player trades out of turn: a mortgaged deed and a jail card for cash', async () => {
  const position = {
    players: [{}, { jailCards: ['chance'] }],
    squares: { 39: { owner: 2, mortgaged: true } },
  };
  const { page, press, answer, cash, square } = await sit({ position });
  await page.getByRole('table', { name: 'Players' }).getByRole('button', { name: 'Bo' }).click();
  await press('Trade');
  await page.getByRole('checkbox', { name: 'Mayfair' }).check();
  await page.getByLabel('Jail cards').fill('1');
  const asked = page.getByRole('group', { name: 'Ada gives' }).getByLabel('Cash');
  await retype(asked, '1490');
  expect(await page.getByRole('status').innerText()).toContain('£10 short');
  await retype(asked, '300');
  await press('Make the offer');
  await answer('Accept');
  expect(await square(39)).toBe('Mayfair, owned by Ada, mortgaged');
  expect(await cash()).toEqual(['£1,180', '£1,800']);
  expect(await page.getByRole('row', { name: 'Ada' }).innerText()).toContain('1 jail card');
});

test('an offer shows prices, and a counter-offer starts from its terms', async () => {
  const position = { squares: { ...owned(1, [5]), ...owned(2, [39]) } };
  const { page, next, press, answer, cash, square } = await sit({ position });
  const side = (name) => page.getByRole('group', { name: `${name} gives` });
  await press('Trade');
  await page.getByRole('checkbox', { name: 'Mayfair £400' }).check();
  await page.getByRole('checkbox', { name: "King's Cross Station £200" }).check();
  await side('Ada').getByLabel('Cash').fill('50');
  expect(await side('Ada').innerText()).toContain('Cash and list prices: £250');
  await press('Make the offer');

  await answer('Counter-offer');
  await press('Cancel');
  expect(await next.innerText()).toContain('Ada offers Bo a trade.');
  await answer('Counter-offer');
  expect(await side('Ada').getByLabel('Cash').inputValue()).toBe('50');
  await retype(side('Ada').getByLabel('Cash'), '300');
  await press('Reject, and offer this');
  expect(await next.innerText()).toContain('Bo offers Ada a trade.');
  await answer('Accept');
  expect([await square(5), await square(39)]).toEqual([
    "King's Cross Station, owned by Bo",
    'Mayfair, owned by Ada',
  ]);
  expect(await cash()).toEqual(['£1,200', '£1,800']);
});

test('a debtor’s offer cannot be countered, since only the debtor may make offers', async () => {
  const position = { players: [{ cash: 30 }], squares: owned(1, [39]) };
  const { page, next, press, answer } = await sit(rolling([1, 3], { position }));
  await answer('Roll');
  await press('Trade');
  await page.getByRole('group', { name: 'Bo gives' }).getByLabel('Cash').fill('300');
  await press('Make the offer');
  expect(await next.getByRole('button').allInnerTexts()).toEqual([
    'Reject the offer',
    'Accept the offer',
    'Withdraw the offer',
  ]);
});

test('a prisoner may pay the fine or, after an undo, use a card', async () => {
  const prisoner = { square: 10, inJail: true, jailCards: ['chance'] };
  const { press, answer, cash, log } = await sit({ position: { players: [prisoner] } });
  await answer('Pay £50 to leave jail');
  expect((await cash())[0]).toBe('£1,450');
  await press('Undo');
  await answer('Use a jail card');
  expect((await cash())[0]).toBe('£1,500');
  expect(await log()).toContain('Ada leaves jail with a card.');
  expect(await log()).not.toContain('fine');
});

test('a debtor mortgages to pay', async () => {
  const position = { players: [{ cash: 30 }], squares: owned(1, [39]) };
  const { next, answer, cash } = await sit(rolling([1, 3], { position }));
  await answer('Roll');
  expect(await next.innerText()).toMatch(/Ada owes the bank £200 .* That is £170 short/);
  await answer('Mortgage Mayfair');
  await answer('Pay the debt');
  expect((await cash())[0]).toBe('£30');
});

test('a debtor who cannot pay goes bankrupt, and the other wins', async () => {
  const position = { players: [{ cash: 30 }], squares: owned(2, [1, 3], 5) };
  const { next, answer } = await sit(rolling([1, 2], { position }));
  await answer('Roll');
  await answer('Declare bankruptcy');
  expect(await next.getByRole('heading').innerText()).toContain('Bo wins.');
});

const speedy = { rules: { speedDie: true }, position: { players: [{ lapped: true }] } };

test('the Bus offers either die or both', async () => {
  const { next, answer, square } = await sit(rolling([1, 5], speedy, 'bus'));
  await answer('Roll');
  const rides = await next.getByRole('button').allInnerTexts();
  expect(rides.sort()).toEqual([
    'Take the bus 1 square, to Old Kent Road',
    "Take the bus 5 squares, to King's Cross Station",
    'Take the bus 6 squares, to The Angel, Islington',
  ]);
  await answer('Take the bus 5');
  expect(await square(5)).toContain('Ada is here');
});

test('triples go to any square', async () => {
  const { next, answer } = await sit(rolling([2, 2], speedy, 2));
  await answer('Roll');
  const choices = await next.getByRole('option').allTextContents();
  expect(new Set(choices).size).toBe(40);
  expect(choices).toContain('Move to Chance (22 from GO)');
  await next.getByLabel('Choice').selectOption({ label: 'Move to Mayfair (39 from GO)' });
  await answer('Choose this');
  expect(await next.innerText()).toContain('Buy Mayfair for £400');
});
