import { awaiting, bankStock, legalMoves, standings } from 'board-rules';
import { describe, expect, test } from 'vitest';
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
  refusal,
  start,
} from './table.js';

/** Ada throws a double onto Bo’s hotel on Mayfair, which charges 2,000. */
function onTheHotel(hers, deeds = [], { his = {}, ...position } = {}) {
  const players = [{ square: 37, ...hers }, his];
  return play(
    start({ players, deeds: [bo.owns(DARK_BLUES, 5), ...deeds], ...position }),
    ada.rolls(1, 1),
  );
}

describe('debts', () => {
  test('a charge that cash just covers is paid at once', () => {
    const game = onTheHotel({ cash: 2000 });
    expect([due(game), ...cash(game)]).toEqual(['Ada: roll', 0, 3500, 1500]);
  });

  test('any other takes nothing, and play waits for payDebt', () => {
    const owing = onTheHotel({ cash: 1999 }, [ada.owns([5])]);
    expect(owing.phase).toEqual({
      type: 'debt',
      debtor: 1,
      creditor: 2,
      amount: 2000,
      reason: 'rent',
      square: MAYFAIR,
    });
    expect(cash(owing)).toEqual([1999, 1500, 1500]);
    const moves = [ada.paysDebt, bo.paysDebt, ada.rolls(1, 2), ada.endsTurn];
    expect(moves.map((move) => refusal(owing, move))).toEqual([
      'cannot-afford',
      'not-your-turn',
      'wrong-phase',
      'wrong-phase',
    ]);
    const raised = play(owing, ada.mortgages(5));
    expect(due(raised)).toBe('Ada: debt');
    const game = play(raised, ada.paysDebt);
    expect([due(game), ...cash(game)]).toEqual(['Ada: roll', 99, 3500, 1500]);
  });
});

describe('declaring bankruptcy', () => {
  // Nine steps of building at 25, and 30 for each brown; the station has nothing more to give.
  const deeds = [ada.owns(BROWNS, [4, 5]), ada.ownsMortgaged([5])];

  test('is legal only when selling and mortgaging everything would not cover the debt', () => {
    expect(refusal(onTheHotel({ cash: 2000 - 285 }, deeds), ada.goesBankrupt)).toBe(
      'can-still-pay',
    );
    expect(refusal(onTheHotel({ cash: 2000 - 286 }, deeds), ada.goesBankrupt)).toBeUndefined();
  });

  test('and only for the debtor', () => {
    expect(refusal(start(), ada.goesBankrupt)).toBe('wrong-phase');
    expect(refusal(onTheHotel({}), bo.goesBankrupt)).toBe('not-your-turn');
  });
});

describe('bankruptcy to a player', () => {
  test('buildings go to the bank at half price; the creditor gets the rest, and no more', () => {
    const owing = onTheHotel({ cash: 100, jailCards: ['chance'] }, [ada.owns(BROWNS, [4, 5])]);
    const game = play(owing, ada.goesBankrupt);
    expect(cash(game)).toEqual([0, 1500 + 100 + 9 * 25, 1500]);
    expect([owners(game, BROWNS), houses(game, BROWNS)]).toEqual([
      [2, 2],
      [0, 0],
    ]);
    expect(game.players.map(({ jailCards }) => jailCards)).toEqual([[], ['chance'], []]);
    expect(bankStock(game)).toEqual({ houses: 32, hotels: 10 });
  });

  const ruinous = (seats) =>
    play(
      start({
        seats,
        players: [{ cash: 0 }, { cash: 0 }],
        deeds: [ada.ownsMortgaged([15, 25, 35, 37, MAYFAIR]), bo.owns([3])],
      }),
      ada.rolls(1, 2),
      ada.goesBankrupt,
    );

  test('the interest can bankrupt the creditor in turn, and both estates are auctioned', () => {
    expect(ruinous(4).phase).toMatchObject({ debtor: 2, creditor: 0, amount: 68 });
    const sales = Array(6)
      .fill([cy.bids(1), di.passes])
      .flat();
    const game = play(ruinous(4), bo.goesBankrupt, ...sales);
    expect(owners(game, [3, 15, 25, 35, 37, MAYFAIR])).toEqual([3, 3, 3, 3, 3, 3]);
    expect(due(game)).toBe('Cy: roll');
    expect(play(ruinous(3), bo.goesBankrupt).outcome).toEqual({
      reason: 'last-player',
      winners: [3],
    });
  });

  test('unless they are the last player left', () => {
    expect(ruinous(2).outcome).toEqual({ reason: 'last-player', winners: [2] });
  });

  test('a drawer ruined by what they collect is paid by nobody else', () => {
    const before = start({
      seats: 4,
      players: [{ cash: 0, square: 14 }, { cash: 0 }],
      deeds: [bo.ownsMortgaged([MAYFAIR])],
      decks: { communityChest: [CHEST.collect10FromEach] },
    });
    const game = play(
      before,
      ada.rolls(1, 2),
      bo.goesBankrupt,
      ada.goesBankrupt,
      cy.passes,
      di.passes,
    );
    expect([due(game), ...cash(game)]).toEqual(['Cy: roll', 0, 0, 1500, 1500]);
  });
});

describe('bankruptcy to the bank', () => {
  const ruined = () =>
    play(
      start({
        players: [{ cash: 5, jailCards: ['communityChest', 'chance'] }],
        deeds: [ada.owns(BROWNS, 2), ada.ownsMortgaged([MAYFAIR])],
      }),
      ada.rolls(1, 3),
      ada.goesBankrupt,
    );

  test('returns buildings to stock, and jail cards to their decks', () => {
    const { decks } = ruined().hidden;
    expect(bankStock(ruined())).toEqual({ houses: 32, hotels: 12 });
    expect([decks.chance.at(-1), decks.communityChest.at(-1)]).toEqual([
      CHANCE.pardon,
      CHEST.pardon,
    ]);
  });

  test('auctions each deed at once, in board order, unmortgaged', () => {
    expect(ruined().phase).toMatchObject({ type: 'auction', square: 1, bidders: [2, 3] });
    const game = play(
      ruined(),
      bo.bids(10),
      cy.passes,
      bo.passes,
      cy.passes,
      cy.bids(90),
      bo.passes,
    );
    expect(owners(game, [1, 3, MAYFAIR])).toEqual([2, 0, 3]);
    expect(game.squares[MAYFAIR].mortgaged).toBe(false);
    expect([due(game), ...cash(game)]).toEqual(['Bo: roll', 0, 1490, 1410]);
  });
});

describe('leaving', () => {
  const gone = () => play(onTheHotel({}), ada.goesBankrupt);

  test('a bankrupt player leaves at once, even after a double, and has no more turns or moves', () => {
    expect(due(gone())).toBe('Bo: roll');
    expect(due(play(gone(), bo.rolls(4, 6), bo.endsTurn, cy.rolls(4, 6), cy.endsTurn))).toBe(
      'Bo: roll',
    );
    expect(legalMoves(gone(), 1)).toEqual([]);
    expect(refusal(gone(), ada.resigns)).toBe('player-out');
  });

  test('the last player left wins, and the rest rank by how long they lasted', () => {
    const game = play(gone(), bo.resigns);
    expect(game.outcome).toEqual({ reason: 'last-player', winners: [3] });
    expect(standings(game).map(({ name }) => name)).toEqual(['Cy', 'Bo', 'Ada']);
    expect(awaiting(game)).toEqual([]);
    expect(refusal(game, cy.rolls(1, 2))).toBe('game-over');
  });
});
