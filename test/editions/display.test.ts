import { boardSvg, createNarrator, en, es } from 'board-rules/display';
import { junior, mega } from 'board-rules/editions';
import { expect, test } from 'vitest';
import { ada, bo, juniorTable, megaTable, tickets } from './table.js';

const game = megaTable.start({
  deeds: [ada.owns([1, 3, 4], [6, 5, 5]), ada.owns([6], 1)],
  extensions: tickets({ 1: 2 }),
});

test('boardSvg shows skyscrapers and depots, and draws Junior', () => {
  const picture = boardSvg(game, { variant: mega });
  for (const building of ['a skyscraper', 'a depot']) expect(picture).toContain(building);
  expect(boardSvg(juniorTable.start(), { variant: junior })).toContain('Museum');
});

test.each([
  ['English', en, ['a skyscraper', 'a depot', 'Bus Tickets held: Ada (2)'], '2 Bus Tickets'],
  ['Spanish', es, ['un rascacielos', 'una cochera', 'en mano: Ada (2)'], '2 billetes de autobús'],
])('%s names Mega’s buildings and tickets', (_, locale, parts, items) => {
  const { describeState, describeMove } = createNarrator(locale, [mega]);
  for (const part of parts) expect(describeState(game)).toContain(part);
  expect(describeMove(game, ada.offers(bo, { items: { busTicket: 2 } }))).toContain(items);
});

test('Spanish says which items a side of a trade lacks', () => {
  const error = megaTable.checkMove(game, ada.offers(bo, { items: { busTicket: 3 } }));
  expect(createNarrator(es, [mega]).describeError(game, error)).toBe(
    'Ada no tiene 3 billetes de autobús.',
  );
});
