// What the classic page's board shows.
import { parseRules, unwrap } from 'board-rules';
import { expect, test } from 'vitest';
import { overflow } from './helpers/browser.js';
import { owned, rolling, useTable } from './helpers/classic-table.js';

const { sit } = useTable();
const PHONE = { viewport: { width: 390, height: 844 } };
const { board } = unwrap(parseRules('classic', {}));
const lane = (_, at) => ({ ...board[1], name: `Lane ${at}`, group: `lanes${at >> 2}` });
const longBoard = [...board, ...Array.from({ length: 12 }, lane)];

test.each([
  [40, board],
  [52, longBoard],
])('on a phone, each of %i squares shows its name, and its price or owner', async (_, board) => {
  const position = { squares: owned(2, [37, 39], 4) };
  const { page, next } = await sit({ rules: { board }, position }, undefined, PHONE);
  const shown = await page.locator('.square').evaluateAll((squares) =>
    squares.map((square) => ({
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      text: square.innerText.replace(/\s+/g, ' ').trim(),
      size: Number.parseFloat(getComputedStyle(square.querySelector('.name')).fontSize),
      clipped:
        square.scrollWidth > square.clientWidth || square.scrollHeight > square.clientHeight + 1,
      place: JSON.stringify(square.getBoundingClientRect()),
    })),
  );
  const noteOn = ({ price, tax }, at) =>
    at in position.squares ? ' Bo' : (price ?? tax) ? ` £${price ?? tax}` : '';
  expect(shown.map(({ text }) => text)).toEqual(
    board.map((site, at) => site.name + noteOn(site, at)),
  );
  expect(shown.filter(({ size, clipped }) => size < 11 || clipped)).toEqual([]);
  expect(new Set(shown.map(({ place }) => place)).size).toBe(board.length);
  expect(await page.locator('#square-0 .token').filter({ visible: true }).count()).toBe(2);
  const { y, height } = await next.getByRole('button', { name: 'Roll' }).boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  expect(await overflow(page)).toBe(0);
});

test('eight players with the same initial have eight different figures', async () => {
  const players = Array.from({ length: 8 }, (_, at) => `Team ${at + 1}`);
  const { page } = await sit(
    { players, rules: { maxPlayers: 8 } },
    players.map(() => 'person'),
  );
  const figures = await page
    .locator('.pieces .token path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
  expect(new Set(figures).size).toBe(8);
});

test('the winner is celebrated on the board, until the win is undone', async () => {
  const position = { players: [{ cash: 30 }], squares: owned(2, [1, 3], 5) };
  const { page, press, answer } = await sit(rolling([1, 2], { position }));
  for (const name of ['Roll', 'Declare bankruptcy']) await answer(name);
  const banner = page.getByRole('region', { name: 'Board' }).getByText('Bo wins!');
  await banner.waitFor();
  expect(await page.locator('tr.winner th').allInnerTexts()).toEqual([
    expect.stringContaining('Bo'),
  ]);
  await press('Undo');
  expect(await banner.count()).toBe(0);
});
