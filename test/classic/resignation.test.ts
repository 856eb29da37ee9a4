import { awaiting } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { PHASES, speedy } from './phases.js';
import {
  ada,
  BROWNS,
  bo,
  CHANCE,
  CHEST,
  cash,
  cy,
  DARK_BLUES,
  di,
  due,
  houses,
  MAYFAIR,
  owners,
  play,
  start,
  told,
} from './table.js';

const fourAt = (position, ...moves) => play(start({ seats: 4, ...position }), ...moves);

describe.each(Object.entries(PHASES))('resigning while the phase is %s', (type, setUp) => {
  test('a bystander leaves it as it was', () => {
    const before = fourAt(...setUp);
    const game = play(before, di.resigns);
    expect(due(game)).toBe(`Ada: ${type}`);
    expect(awaiting(game)).toEqual(awaiting(before).filter((id) => id !== 4));
    expect(game.players[3]).toMatchObject({ bankrupt: true, cash: 0 });
  });

  test('the current player passes the turn on, once any lot in hand is auctioned', () => {
    const passes = { buy: [bo, cy, di], auction: [cy, di] }[type] ?? [];
    const game = fourAt(...setUp, ada.resigns, ...passes.map((player) => player.passes));
    expect(due(game)).toBe('Bo: roll');
  });

  test('the third to go ends the game', () => {
    expect(fourAt(...setUp, bo.resigns, ada.resigns, di.resigns).outcome.winners).toEqual([3]);
  });
});

describe('resigning in debt', () => {
  // Ada owes Bo 100 for Mayfair, and can raise 100 on King’s Cross or 30 on Old Kent Road.
  const owing = (lot, ...moves) =>
    fourAt(
      { players: [{ square: 36, cash: 10 }], deeds: [ada.owns([lot]), bo.owns(DARK_BLUES)] },
      ada.rolls(1, 2),
      ...moves,
    );
  const sale = (lot) => ada.offers(cy, { squares: [lot] }, { cash: 90 });

  test.each([[[]], [[sale(1)]]])(
    'one who could not cover it is bankrupt to the creditor',
    (moves) => {
      const game = owing(1, ...moves, ada.resigns);
      expect([due(game), ...cash(game)]).toEqual(['Bo: roll', 0, 1510, 1500, 1500]);
      expect(owners(game, [1])).toEqual([2]);
    },
  );

  test.each([[[]], [[sale(5)]]])('any other settles it, and is bankrupt to the bank', (moves) => {
    const game = owing(5, ...moves, ada.resigns);
    expect(cash(game)).toEqual([0, 1600, 1500, 1500]);
    expect(game.phase).toMatchObject({ type: 'auction', square: 5 });
  });

  test('a debt owed to the leaver lapses', () => {
    const game = owing(5, bo.resigns);
    expect(told(game, 'debtLapsed')).toMatchObject([{ debtor: 1, creditor: 2, amount: 100 }]);
    const passes = [ada.passes, cy.passes, di.passes];
    const after = play(game, ...passes, ...passes);
    expect([due(after), cash(after)[0]]).toEqual(['Ada: endTurn', 10]);
  });

  test('even while the debtor’s offer is open, which stands', () => {
    const game = owing(5, sale(5), bo.resigns, cy.accepts);
    expect(game.phase).toMatchObject({ type: 'auction', square: 37 });
    expect(cash(game)).toEqual([100, 0, 1410, 1500]);
  });

  test('when the offer’s target leaves, the debt is taken up again', () => {
    expect(owing(5, sale(5), cy.resigns).phase).toEqual(owing(5).phase);
  });

  test('a card’s payments that are still to come lapse, to or from the leaver', () => {
    const short = {
      players: [{ cash: 0 }],
      deeds: [ada.owns([5])],
      decks: { chance: [CHANCE.payEach50] },
    };
    const paid = fourAt(short, ada.rolls(3, 4), cy.resigns, ada.mortgages(5), ada.paysDebt);
    expect(cash(paid)).toEqual([0, 1550, 0, 1550]);
    const birthday = {
      players: [{}, { cash: 0 }],
      decks: { communityChest: [CHEST.collect10FromEach] },
    };
    expect(cash(fourAt(birthday, ada.rolls(1, 1), cy.resigns, bo.resigns))).toEqual([
      1510, 0, 0, 1490,
    ]);
  });
});

describe('the leaver’s business', () => {
  test.each([bo, cy])('an offer by or to them lapses', (leaver) => {
    const game = fourAt({}, bo.offers(cy, { cash: 5 }), leaver.resigns);
    expect(told(game, 'tradeClosed')).toMatchObject([{ result: 'lapsed' }]);
    expect(due(game)).toBe('Ada: roll');
  });

  test('an offer between others outlasts the current player', () => {
    const game = fourAt({}, bo.offers(cy, { cash: 5 }), ada.resigns, cy.accepts);
    expect([due(game), ...cash(game)]).toEqual(['Bo: roll', 0, 1495, 1505, 1500]);
  });

  test('an auction that they led starts again, with those who had passed', () => {
    const game = fourAt(...PHASES.auction, cy.passes, bo.resigns);
    expect(game.phase).toMatchObject({ square: 5, bid: 0, leader: 0, bidders: [1, 3, 4] });
  });

  test('in any other auction their going is a pass', () => {
    expect(owners(fourAt(...PHASES.auction, ada.passes, cy.passes, di.resigns), [5])).toEqual([2]);
  });

  test('an auction for a building starts again among those who could build', () => {
    const position = { rules: { houses: 1 }, deeds: [ada.owns(DARK_BLUES), bo.owns(BROWNS)] };
    const game = fourAt(position, ada.builds(MAYFAIR), ada.resigns, bo.bids(50, 1));
    expect([houses(game, [1])[0], cash(game)[1]]).toEqual([1, 1450]);
    expect(game.phase).toMatchObject({ prize: 'lot', square: 37 });
  });

  test('a roll for their utility’s rent is no longer needed', () => {
    expect(fourAt(...PHASES.rentRoll, bo.resigns).phase).toMatchObject({
      type: 'auction',
      square: 12,
    });
  });

  test('their estate is auctioned after the business in hand, and then play goes on', () => {
    const waiting = fourAt({ deeds: [di.owns([MAYFAIR])] }, ada.rolls(3, 3), di.resigns);
    expect(waiting.phase).toEqual({ type: 'buy', square: 6 });
    const game = play(waiting, ada.buys, cy.bids(7), ada.passes, bo.passes);
    expect([due(game), ...owners(game, [6, MAYFAIR])]).toEqual(['Ada: roll', 1, 3]);
  });

  test('a lot of it that is landed on first is sold like any unowned lot', () => {
    const game = fourAt(
      { ...speedy, deeds: [di.owns([3])] },
      ada.rolls(1, 2, 'bus'),
      di.resigns,
      ada.takesBus(3),
      ada.buys,
    );
    expect([due(game), ...owners(game, [3])]).toEqual(['Ada: endTurn', 1]);
  });

  test('unless the game is over', () => {
    const game = play(start({ seats: 2, deeds: [bo.owns([MAYFAIR])] }), bo.resigns);
    expect(game).toMatchObject({ phase: { type: 'over' }, outcome: { winners: [1] } });
    expect(told(game, 'auctionStarted')).toEqual([]);
  });
});
