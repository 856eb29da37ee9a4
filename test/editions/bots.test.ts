import { expert, seatBot, trader } from 'board-rules/bots';
import { extendClassic } from 'board-rules/extensions';
import { describe, expect, test } from 'vitest';
import { ada, bo, cy, juniorTable, megaTable, pairsTable, tableFor, tickets } from './table.js';

const choice = ({ variant }, game, player = 1) =>
  seatBot(trader, { game, player, variant, seed: 1 })(game);

describe('in Junior, a bot', () => {
  const { start, play } = juniorTable;
  const draws = (cards, position) =>
    play(start({ decks: { chance: cards }, ...position }), ada.makes('roll', { dice: [3] }));

  test('takes the free lot that makes a pair, and not a rival’s lot', () => {
    const game = draws([13], { deeds: [ada.owns([4]), bo.owns([13, 14])] });
    expect(choice(juniorTable, game)).toEqual(ada.makes('takeLot', { square: 5 }));
  });

  test('moves to the one square that does not ruin it', () => {
    const game = draws([6], { players: [{ cash: 0 }], deeds: [bo.owns([4, 7])] });
    expect(choice(juniorTable, game)).toEqual(ada.makes('moveForward', { steps: 3 }));
  });

  test('draws again only if the next square would cost it', () => {
    const types = [[], [bo.owns([4])]].map(
      (deeds) => choice(juniorTable, draws([7], { deeds })).type,
    );
    expect(types).toEqual(['moveForward', 'drawAgain']);
  });

  test('uses its seat card on a lot that it can afford', () => {
    const game = start({ players: [{ cash: 1 }], extensions: { seatCards: [1] } });
    expect([1, 2, 4, 5]).toContain(choice(juniorTable, game).square);
  });
});

describe('in Mega, a bot', () => {
  const { start, play } = megaTable;
  const atEndOfTurn = (deeds) =>
    play(start({ players: [{ square: 9 }], deeds }), ada.rolls(1, 2, 1));

  test('uses a ticket to get past hotels, and keeps it when little is at stake', () => {
    const position = { players: [{ square: 13 }], extensions: tickets({ 1: 1 }) };
    const danger = start({ ...position, deeds: [bo.owns([21, 23, 24, 25], 5)] });
    expect(choice(megaTable, danger).type).toBe('useTicket');
    expect([21, 23, 24, 25]).not.toContain(choice(megaTable, danger).square);
    expect(choice(megaTable, start(position)).type).toBe('roll');
  });

  test.each([
    ['a house on all but one street', [ada.owns([1, 3]), bo.owns([4], 0)], ada.builds(3)],
    ['a skyscraper', [ada.owns([1, 3, 4], [5, 6, 6])], ada.builds(1)],
    ['a depot', [ada.owns([6])], ada.builds(6)],
    [
      'a depot, when a skyscraper needs another street',
      [ada.owns([1, 3], 5), ada.owns([6])],
      ada.builds(6),
    ],
  ])('builds %s', (_, deeds, move) => {
    const game = {
      ...atEndOfTurn(deeds),
      turn: { rollDue: false, doubles: 0, diceTotal: 4, offers: [1, 1, 1] },
    };
    expect(choice(megaTable, game)).toEqual(move);
  });

  test('sells its depot to pay a debt', () => {
    const game = start({ players: [{ square: 1, cash: 60 }], deeds: [ada.owns([6], 1)] });
    expect(choice(megaTable, play(game, ada.rolls(1, 2, 1)))).toEqual(ada.sells(6));
  });

  test.each([
    [10, 'rejectTrade'],
    [200, 'acceptTrade'],
  ])('answers %i for its ticket with %s', (cash, type) => {
    const game = play(
      start({ extensions: tickets({ 1: 1 }) }),
      bo.offers(ada, { cash }, { items: { busTicket: 1 } }),
    );
    expect(choice(megaTable, game).type).toBe(type);
  });
});

describe('in a team, a bot', () => {
  const { play } = pairsTable;
  const start = (position = {}) => pairsTable.start({ seats: 4, ...position });

  test('bids against a rival, and not against its partner', () => {
    const auction = play(start(), ada.rolls(2, 3), ada.declines);
    expect(
      [bo, cy].map((bidder) => choice(pairsTable, play(auction, bidder.bids(10))).type),
    ).toEqual(['bid', 'pass']);
  });

  test('gives its partner the street that makes a whole group, and the partner accepts', () => {
    const game = play(start({ deeds: [ada.owns([6]), cy.owns([8, 9])] }), ada.rolls(4, 6));
    const offer = choice(pairsTable, game);
    expect(offer).toEqual({ type: 'offerTrade', player: 1, to: 3, give: { squares: [6] } });
    expect(choice(pairsTable, play(game, offer), 3).type).toBe('acceptTrade');
  });

  test('does not let a partner split its whole group', () => {
    const game = play(
      start({ deeds: [ada.owns([6, 8, 9])] }),
      cy.offers(ada, {}, { squares: [6] }),
    );
    expect(choice(pairsTable, game).type).toBe('rejectTrade');
  });
});

describe('the expert', () => {
  const expertChoice = ({ variant }, game) =>
    seatBot(expert, { game, player: 1, variant, seed: 1 })(game);
  const noOffers = { maxOffersPerTurn: 0 };

  test.each([
    ['a house on all but one street', [ada.owns([1, 3]), bo.owns([4])], 3],
    ['a skyscraper', [ada.owns([1, 3, 4], [5, 6, 6])], 1],
    ['a depot', [ada.owns([6])], 6],
  ])('builds %s in Mega', (_, deeds, square) => {
    const game = megaTable.start({ players: [{ square: 9 }], deeds, rules: noOffers });
    expect(expertChoice(megaTable, megaTable.play(game, ada.rolls(1, 2, 1)))).toEqual(
      ada.builds(square),
    );
  });

  test('does not bid against its partner', () => {
    const auction = pairsTable.play(
      pairsTable.start({ seats: 4 }),
      ada.rolls(2, 3),
      ada.declines,
      cy.bids(10),
    );
    expect(expertChoice(pairsTable, auction)).toEqual(ada.passes);
  });

  test('buys and builds at the price that a hook sets, when the list price is beyond it', () => {
    const table = tableFor(
      extendClassic({ name: 'sale', extensions: [{ name: 'sale', version: 1, price: () => 10 }] }),
    );
    const offered = table.play(
      table.start({ players: [{ square: 36, cash: 50 }] }),
      ada.rolls(1, 2),
    );
    const owning = table.start({
      players: [{ square: 7, cash: 50 }],
      deeds: [ada.owns([37, 39])],
      rules: noOffers,
    });
    expect(expertChoice(table, offered)).toEqual(ada.buys);
    expect(expertChoice(table, table.play(owning, ada.rolls(1, 2)))).toEqual(ada.builds(39));
  });
});

test('a trader ends its turn when an extension forbids the mortgage that it would lift', () => {
  const checkMove = (_, { type }) => (type === 'unmortgage' ? 'no-lifting' : undefined);
  const extensions = [{ name: 'noLifting', version: 1, checkMove }];
  const table = tableFor(extendClassic({ name: 'noLifting', extensions }));
  const game = table.play(table.start({ deeds: [ada.ownsMortgaged([5])] }), ada.rolls(4, 6));
  expect(choice(table, game)).toEqual(ada.endsTurn);
});
