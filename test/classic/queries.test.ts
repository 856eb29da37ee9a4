import {
  bankStock,
  bidRanges,
  debtOf,
  deedOf,
  defaultMove,
  legalMoves,
  mayOfferTrade,
  netWorth,
  raisable,
  tradable,
  viewFor,
} from 'board-rules';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  cy,
  DARK_BLUES,
  LIGHT_BLUES,
  MAYFAIR,
  PARK_LANE,
  play,
  start,
} from './table.js';

const seen = (game, ...moves) => viewFor(play(game, ...moves), 'spectator');
const estate = [ada.owns(BROWNS, [4, 5]), ada.owns([5]), ada.ownsMortgaged([PARK_LANE])];
const position = start({
  players: [{ cash: 50, jailCards: ['chance'] }, { cash: 30 }],
  deeds: estate,
});
const TAX = ada.rolls(1, 3);

describe('queries on a view', () => {
  test('worth, what can be raised or traded, and the bank’s stock', () => {
    const view = seen(position);
    expect(netWorth(view, 1)).toBe(50 + 120 + 450 + 200 + 175);
    expect(raisable(view, 1)).toBe(225 + 60 + 100);
    expect(tradable(view, 1)).toEqual({ cash: 50, squares: [5, PARK_LANE], jailCards: 1 });
    expect(bankStock(view)).toEqual({ houses: 28, hotels: 11 });
  });

  test('a debt, even behind its debtor’s offer', () => {
    const debt = { debtor: 1, creditor: 0, amount: 200, reason: 'tax', square: 4 };
    expect(debtOf(seen(position))).toBeUndefined();
    expect(debtOf(seen(position, TAX))).toEqual({ ...debt, shortfall: 150, raisable: 385 });
    expect(debtOf(seen(position, TAX, ada.offers(cy, {}, { cash: 150 })))).toMatchObject(debt);
    const raised = seen(position, TAX, ada.mortgages(5), ada.sells(3), ada.sells(1), ada.sells(3));
    expect(debtOf(raised)).toMatchObject({ shortfall: 0, raisable: 210 });
  });

  test('who may offer a trade', () => {
    const offering = (...moves) =>
      [1, 2, 3].filter((id) => mayOfferTrade(seen(position, ...moves), id));
    expect(offering()).toEqual([1, 2, 3]);
    expect(offering(TAX)).toEqual([1]);
    expect(offering(bo.resigns)).toEqual([1, 3]);
    expect(offering(bo.resigns, cy.resigns)).toEqual([]);
  });

  test('the bids for a lot', () => {
    const opening = [ada.rolls(2, 4), ada.declines];
    expect(bidRanges(seen(position), 1)).toEqual([]);
    expect(bidRanges(seen(position, ...opening), 2)).toEqual([{ square: 6, min: 1, max: 30 }]);
    const view = seen(position, ...opening, cy.passes, ada.bids(30));
    expect([bidRanges(view, 2), bidRanges(view, 3)]).toEqual([[], []]);
  });

  test('the bids for a building, by site', () => {
    const deeds = [ada.owns(LIGHT_BLUES), bo.owns(BROWNS, [1, 0]), bo.owns(DARK_BLUES)];
    expect(bidRanges(seen(start({ deeds, rules: { houses: 2 } }), ada.builds(6)), 2)).toEqual([
      { square: 3, min: 51, max: 1500 },
      { square: PARK_LANE, min: 200, max: 1500 },
      { square: MAYFAIR, min: 200, max: 1500 },
    ]);
  });

  test('a deed', () => {
    expect(deedOf(seen(position), PARK_LANE)).toEqual({
      square: PARK_LANE,
      name: 'Park Lane',
      kind: 'street',
      group: 'darkBlue',
      groupSquares: DARK_BLUES,
      price: 350,
      rent: [35, 175, 500, 1100, 1300, 1500],
      houseCost: 200,
      houseResale: 100,
      mortgageValue: 175,
      interest: 18,
      unmortgageCost: 193,
      owner: 1,
      houses: 0,
      mortgaged: true,
    });
    const traded = seen(position, ada.offers(bo, { squares: [PARK_LANE] }), bo.accepts);
    expect(deedOf(traded, PARK_LANE).unmortgageCost).toBe(175);
    expect(deedOf(traded, 4)).toBeUndefined();
  });

  test('a square or a player that is not there is a coded error', () => {
    const view = seen(position);
    expect(() => deedOf(view, 40)).toThrow(expect.objectContaining({ code: 'unknown-square' }));
    for (const query of [netWorth, raisable, tradable, bidRanges, mayOfferTrade]) {
      expect(() => query(view, 4)).toThrow(expect.objectContaining({ code: 'unknown-player' }));
    }
  });

  test('a debtor’s legal moves', () => {
    expect(legalMoves(seen(position, TAX), 1)).toEqual([
      ada.mortgages(5),
      ada.sells(3),
      ada.resigns,
    ]);
    expect(legalMoves(seen(position, TAX), 2)).toEqual([bo.resigns]);
  });

  test('the default move spends nothing that it need not', () => {
    expect(defaultMove(seen(position, ada.rolls(2, 4)), 1)).toEqual(ada.declines);
    expect(defaultMove(seen(position, ada.rolls(2, 4), ada.declines), 2)).toEqual(bo.passes);
    expect(defaultMove(seen(position, ada.offers(bo, { cash: 1 })), 2).type).toBe('rejectTrade');
    expect(defaultMove(seen(position, TAX), 1)).toEqual(ada.mortgages(5));
  });
});
