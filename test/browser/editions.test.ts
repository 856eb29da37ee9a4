import { mega } from 'board-rules/editions';
import { reportCsv, simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { downloaded, retype } from './helpers/browser.js';
import { CLASSIC, owned, tableAt, useTable } from './helpers/classic-table.js';

const { open, sit } = useTable();

test.each([
  ['Junior', false, '', /The first bankruptcy ends the game\./],
  ['Mega', false, '6', /The last round is over\. \w+ wins/],
  ['London', true, '4', /(Ada and Cy|Bo and Dee) share the win/],
])('a person plays %s to its end (teams: %s)', async (edition, inTeams, rounds, ending) => {
  const page = await open(CLASSIC);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const { next, press } = tableAt(page);
  await page.getByLabel('Edition').selectOption({ label: edition });
  if (inTeams) await page.locator('[name=teams]').check();
  await page.getByLabel('Round limit').fill(rounds);
  await page.getByLabel('Seed').fill('editions');
  await press('Start the game');
  await page.reload();
  const [log, side] = await Promise.all(
    [page.getByRole('log'), page.locator('#square-0')].map((part) => part.boundingBox()),
  );
  expect([log.x + log.width < side.x, log.y + log.height < side.y]).toEqual([true, true]);
  await page.locator('.meter').first().waitFor();
  await page.getByLabel('Bots’ pace').selectOption('Instant');
  // In an auction the first button is the bid, and the person always passes.
  const button = next.getByRole('button', { name: /^(?!Bid)/, disabled: false }).first();
  while ((await button.innerText()) !== 'Play again') await button.press('Enter');
  expect(await next.getByRole('heading').innerText()).toMatch(ending);
  expect(errors).toEqual([]);
});

test('in Mega a person builds a skyscraper and a depot, trades a ticket and rides on one', async () => {
  const position = {
    squares: { ...owned(1, [1, 3, 4], 5), ...owned(1, [6]) },
    extensions: { busTickets: { held: { 1: 2 }, plain: 11, cancelling: 3 } },
  };
  const { page, next, press, answer, onDeed, square } = await sit({
    extensions: ['mega'],
    position,
  });
  for (const deed of ['Baltic Avenue', 'Reading Railroad']) await onDeed(deed, 'Build');
  expect([await square(3), await square(6)]).toEqual([
    'Baltic Avenue, owned by Ada, a skyscraper',
    'Reading Railroad, owned by Ada, a depot',
  ]);
  await press('Trade');
  await page.getByLabel('Bus Tickets, up to 2').fill('1');
  await press('Make the offer');
  expect(await next.innerText()).toContain('1 Bus Ticket');
  await answer('Accept');
  await page.getByLabel('Choice').selectOption('12');
  await press('Choose this');
  expect(await square(13)).toContain('Ada is here');
  expect(await page.getByRole('table', { name: 'Players' }).innerText()).toContain(
    'Bo 1 Bus Ticket',
  );
});

test('the simulator page gives the library’s own report of Mega, and counts a team’s wins', async () => {
  const page = await open('play/simulator/index.html');
  const run = async (games) => {
    await retype(page.getByLabel('Games', { exact: true }), `${games}`);
    await page.keyboard.press('Enter');
    await page
      .getByRole('region', { name: 'Progress' })
      .getByText(`Finished${games} games`)
      .waitFor();
  };
  for (const bot of ['Bot 1', 'Bot 4']) await page.getByLabel(bot).selectOption('trader');
  await page.getByLabel('Edition').selectOption('mega');
  await run(5);
  const report = simulate({
    variant: mega,
    bots: Array(4).fill('trader'),
    games: 5,
    seed: '1',
    rotateSeats: true,
  });
  expect(`${await downloaded(page, 'seats.csv')}`).toContain(
    reportCsv(report, 'seats').replace('\uFEFF', ''),
  );
  await page.getByText('These rules have no exact odds. In this edition').waitFor();

  await page.getByLabel('Edition').selectOption('junior');
  await page.getByLabel('Teams').check();
  await run(10);
  const shares = await page
    .getByRole('table', { name: 'Wins by seat' })
    .locator('td[title]')
    .allInnerTexts();
  expect(shares.slice(2)).toEqual(shares.slice(0, 2));
  expect(Number.parseFloat(shares[0]) + Number.parseFloat(shares[1])).toBe(100);
});
