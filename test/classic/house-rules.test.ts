import { readFileSync } from 'node:fs';
import { awaiting, bankStock, loadHistory, redo, undo, unwrap } from 'board-rules';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  CHANCE,
  cash,
  cy,
  DARK_BLUES,
  due,
  houses,
  MAYFAIR,
  owners,
  play,
  refusal,
  start,
} from './table.js';

describe('house rules', () => {
  test('each is off by default', () => {
    expect(start().rules).toMatchObject({
      auctions: true,
      freeParkingJackpot: false,
      freeParkingBonus: 0,
      doubleSalaryOnGo: false,
      rentInJail: true,
      unlimitedBuildings: false,
      evenBuilding: true,
      lapBeforeBuying: false,
      trading: true,
      rollAgainAfterJailDouble: false,
    });
  });

  test('no auctions: lots and estates stay with the bank, and the last house goes to whoever asks', () => {
    const before = start({
      rules: { auctions: false, houses: 1 },
      deeds: [bo.owns(BROWNS), cy.owns(DARK_BLUES)],
    });
    const game = play(before, bo.builds(1), ada.rolls(2, 3), ada.declines, cy.resigns);
    expect([due(game), ...owners(game, [5, MAYFAIR])]).toEqual(['Ada: endTurn', 0, 0]);
    expect([houses(game, [1])[0], cash(game)[1]]).toEqual([1, 1450]);
  });

  test('a jackpot: taxes and fines pile up for whoever lands on Free Parking', () => {
    const players = [{}, { inJail: true }, { square: 10 }];
    const before = start({ rules: { freeParkingJackpot: true }, players });
    const piled = play(
      before,
      ada.rolls(1, 3),
      ada.endsTurn,
      bo.paysFine,
      bo.rolls(2, 3),
      bo.buys,
      bo.endsTurn,
    );
    expect(piled.jackpot).toBe(250);
    const game = play(piled, cy.rolls(4, 6));
    expect([game.jackpot, cash(game)[2]]).toEqual([0, 1750]);
  });

  test.each([
    ['pay15', 15],
    ['repairs', 50],
    ['payEach50', 0],
  ])('the jackpot takes what the card %s pays the bank', (card, amount) => {
    const before = start({
      rules: { freeParkingJackpot: true },
      deeds: [ada.owns(BROWNS, 1)],
      decks: { chance: [CHANCE[card]] },
    });
    expect(play(before, ada.rolls(3, 4)).jackpot).toBe(amount);
  });

  test('a fixed bonus is for landing on Free Parking, on top of any jackpot', () => {
    const parking = (rules, jackpot, square) =>
      cash(
        play(
          start({ rules, jackpot, players: [{ square }], deeds: [ada.owns([21])] }),
          ada.rolls(4, 6),
        ),
      )[0];
    expect([10, 11].map((square) => parking({ freeParkingBonus: 500 }, 0, square))).toEqual([
      2000, 1500,
    ]);
    expect(parking({ freeParkingBonus: 500, freeParkingJackpot: true }, 70, 10)).toBe(2070);
  });

  test('double salary is for landing on GO, by dice or card, and not for passing it', () => {
    const threeOn = (square) =>
      cash(
        play(
          start({
            rules: { doubleSalaryOnGo: true },
            players: [{ square }],
            decks: { chance: [CHANCE.go] },
          }),
          ada.rolls(1, 2),
        ),
      )[0];
    expect([37, 4, 38].map(threeOn)).toEqual([1900, 1900, 1700]);
  });

  test('no rent while in jail, though just visiting is fine', () => {
    const rentTo = (his) =>
      cash(
        play(
          start({ rules: { rentInJail: false }, players: [{}, his], deeds: [bo.owns([5])] }),
          ada.rolls(2, 3),
        ),
      )[1];
    expect([{ inJail: true }, { square: 10 }].map(rentTo)).toEqual([1500, 1525]);
  });

  test('unlimited buildings: no shortage, no auction, and a hotel always breaks into four houses', () => {
    const before = start({
      rules: { unlimitedBuildings: true, houses: 0, hotels: 0 },
      deeds: [ada.owns(BROWNS, 5), bo.owns(DARK_BLUES)],
    });
    const game = play(before, ada.sells(1), ada.sells(3), bo.builds(MAYFAIR), ada.builds(3));
    expect(houses(game, [...BROWNS, MAYFAIR])).toEqual([4, 5, 1]);
    expect(bankStock(game)).toEqual({ houses: Infinity, hotels: Infinity });
  });

  test('uneven building: each street goes up and down by itself', () => {
    const rules = { evenBuilding: false };
    const game = play(
      start({ rules, deeds: [ada.owns(BROWNS, [1, 0])] }),
      ...Array(5).fill(ada.builds(3)),
      ada.sells(1),
    );
    expect(houses(game, BROWNS)).toEqual([0, 5]);
    const scarce = play(
      start({ rules: { ...rules, houses: 2 }, deeds: [ada.owns(BROWNS, 5)] }),
      ada.sells(1),
    );
    expect([houses(scarce, BROWNS), cash(scarce)[0]]).toEqual([[2, 5], 1575]);
  });

  test('one lap before buying, or bidding', () => {
    const rules = { lapBeforeBuying: true };
    expect(due(play(start({ rules }), ada.rolls(2, 3)))).toBe('Ada: endTurn');
    const game = play(
      start({ rules, players: [{ square: 38 }, {}, { lapped: true }] }),
      ada.rolls(1, 2),
    );
    expect(due(game)).toBe('Ada: buy');
    expect(awaiting(play(game, ada.declines))).toEqual([1, 3]);
  });

  describe('a lap before buying, when the bank is short of houses', () => {
    const shortage = (players, houses = 1) =>
      start({
        rules: { lapBeforeBuying: true, houses },
        players,
        deeds: [ada.owns(BROWNS), bo.owns(DARK_BLUES), cy.owns([6, 8, 9])],
      });
    const [lapped, unlapped] = [{ lapped: true }, {}];

    test('a player who has not lapped is left out of the auction', () => {
      const game = play(shortage([lapped, unlapped, lapped]), ada.builds(1));
      expect(awaiting(game)).toEqual([3]);
      expect(refusal(game, bo.bids(300, MAYFAIR))).toBe('not-bidding');
    });

    test('nor can they open one by asking to build', () => {
      expect(refusal(shortage([lapped, unlapped, lapped]), bo.builds(MAYFAIR))).toBe('not-bidding');
    });

    test('they force no auction on those who have enough between them', () => {
      expect(houses(play(shortage([lapped, unlapped, lapped], 2), ada.builds(1)), [1])).toEqual([
        1,
      ]);
    });

    test('they may build when nobody could bid against them', () => {
      const game = play(shortage([unlapped, unlapped, unlapped]), bo.builds(MAYFAIR));
      expect(houses(game, [MAYFAIR])).toEqual([1]);
    });

    test('a history from release 0.1.0 keeps such a bid', () => {
      const text = readFileSync(
        new URL('./fixtures/unlapped-bid-history-1.json', import.meta.url),
        'utf8',
      );
      const history = unwrap(loadHistory(text));
      expect([houses(history.present, [MAYFAIR])[0], cash(history.present)[1]]).toEqual([1, 1200]);
      expect(redo(undo(history))).toEqual(history);
    });
  });

  test('no trading', () => {
    expect(refusal(start({ rules: { trading: false } }), ada.offers(bo, { cash: 1 }))).toBe(
      'trading-off',
    );
  });

  test('a double thrown in jail earns another roll, and is the first of three', () => {
    const before = start({
      rules: { rollAgainAfterJailDouble: true },
      players: [{ inJail: true }],
      deeds: [ada.owns([24])],
    });
    const game = play(before, ada.rolls(5, 5), ada.rolls(2, 2));
    expect([game.players[0].square, due(game)]).toEqual([24, 'Ada: roll']);
    expect(play(game, ada.rolls(1, 1)).players[0].inJail).toBe(true);
  });
});

describe('every number is a rule', () => {
  const deeds = [
    ada.owns(BROWNS, 1),
    ada.owns([37]),
    bo.owns([6, 8, 9]),
    ada.ownsMortgaged([MAYFAIR]),
  ];
  test.each([
    [{ startingCash: 7 }, {}, [], 7],
    [{ salary: 7 }, { square: 37 }, [ada.rolls(1, 2)], 1507],
    [{ jailFine: 7 }, { inJail: true }, [ada.paysFine], 1493],
    [{ jailTurns: 2 }, { inJail: true, jailRolls: 1 }, [ada.rolls(4, 6)], 1450],
    [{ doublesToJail: 1 }, {}, [ada.rolls(2, 2)], 1500],
    [{ groupRentMultiplier: 3 }, {}, [ada.rolls(4, 5)], 1476],
    [{ mortgagePercent: 33 }, {}, [ada.mortgages(37)], 1615],
    [{ interestPercent: 25 }, {}, [ada.lifts(MAYFAIR)], 1250],
    [{ buildingResalePercent: 75 }, {}, [ada.sells(1)], 1537],
    [{ speedDie: true, speedDieCash: 7 }, {}, [], 1507],
  ])('%j', (rules, hers, moves, left) => {
    expect(cash(play(start({ rules, deeds, players: [hers] }), ...moves))[0]).toBe(left);
  });

  test('the lowest bid, and the offers in a turn', () => {
    const game = start({ rules: { minimumBid: 10, maxOffersPerTurn: 0 } });
    expect(refusal(game, ada.offers(bo, { cash: 1 }))).toBe('too-many-offers');
    const auction = play(game, ada.rolls(2, 3), ada.declines);
    expect(refusal(auction, bo.bids(9))).toBe('bid-too-low');
    expect(refusal(play(auction, bo.bids(10)), cy.bids(11))).toBeUndefined();
  });
});
