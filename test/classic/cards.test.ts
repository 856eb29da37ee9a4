import { awaiting } from 'board-rules';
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
  MAYFAIR,
  play,
  refusal,
  start,
  told,
} from './table.js';

/** Ada throws 3, lands on `square`, and draws `card` there. */
function draw(card, square, { players: [hers, ...others] = [{}], ...position } = {}) {
  const deck = [17, 33].includes(square) ? 'communityChest' : 'chance';
  const players = [{ ...hers, square: square - 3 }, ...others];
  return play(start({ players, decks: { [deck]: [card] }, ...position }), ada.rolls(1, 2));
}

describe('the decks', () => {
  test('a drawn card goes to the bottom, and the order never changes', () => {
    const board = ['go', 'chance'].map((kind) => ({ kind, name: kind }));
    const chance = [1, 2, 3].map((amount) => ({ type: 'collect', amount }));
    let game = start({
      seats: 2,
      rules: { board, decks: { chance } },
      decks: { chance: [2, 0, 1] },
    });
    const drawn = [];
    for (const player of [ada, bo, ada, bo, ada, bo, ada]) {
      game = play(game, player.rolls(1, game.round === 1 ? 2 : 3));
      drawn.push(told(game, 'cardDrawn')[0].card);
      game = play(game, player.endsTurn);
    }
    expect(drawn).toEqual([2, 0, 1, 2, 0, 1, 2]);
  });

  test('a jail card stays out while it is held', () => {
    const game = draw(CHEST.pardon, 17);
    expect(game.players[0].jailCards).toEqual(['communityChest']);
    expect(game.hidden.decks.communityChest).toHaveLength(15);
    expect(game.hidden.decks.communityChest).not.toContain(CHEST.pardon);
  });

  test.each([
    ['chance', CHANCE.pardon],
    ['communityChest', CHEST.pardon],
  ])('once used, it returns to the bottom of %s', (deck, card) => {
    const game = start({ players: [{ inJail: true, jailCards: [deck] }] });
    const { decks } = game.hidden;
    expect(play(game, ada.usesCard).hidden.decks).toEqual({
      ...decks,
      [deck]: [...decks[deck], card],
    });
  });

  test('the bank pays and is paid as a card says', () => {
    expect(cash(draw(CHANCE.collect50, 7))).toEqual([1550, 1500, 1500]);
    expect(cash(draw(CHANCE.pay15, 7))).toEqual([1485, 1500, 1500]);
  });
});

describe('a square reached by a card', () => {
  test('is bought, or charges its rent, like any other', () => {
    expect(draw(CHANCE.mayfair, 7).phase).toEqual({ type: 'buy', square: MAYFAIR });
    expect(cash(draw(CHANCE.mayfair, 7, { deeds: [bo.owns(DARK_BLUES, 1)] }))).toEqual([
      1300, 1700, 1500,
    ]);
    expect(cash(draw(CHANCE.kingsCross, 7, { deeds: [bo.owns([5])] }))).toEqual([1675, 1525, 1500]);
  });

  test('brings a salary only if GO is on the way', () => {
    expect([22, 36].map((square) => cash(draw(CHANCE.trafalgar, square))[0])).toEqual([1500, 1700]);
  });

  test('back three from 7 is Income Tax', () => {
    expect(draw(CHANCE.backThree, 7).players[0]).toMatchObject({ square: 4, cash: 1300 });
  });

  test('back three from 36 draws a Community Chest card', () => {
    const decks = { chance: [CHANCE.backThree], communityChest: [CHEST.collect200] };
    const game = draw(CHANCE.backThree, 36, { decks });
    expect(game.players[0]).toMatchObject({ square: 33, cash: 1700 });
    expect(told(game, 'cardDrawn').map(({ deck }) => deck)).toEqual(['chance', 'communityChest']);
  });

  test.each([
    [{ type: 'moveBack', spaces: 7 }, 0],
    [{ type: 'moveBack', spaces: 8 }, MAYFAIR],
    [{ type: 'moveBackTo', to: 20 }, 20],
  ])('moving back pays no salary: %j', (card, square) => {
    const game = draw(0, 7, { rules: { decks: { chance: [card, { type: 'goToJail' }] } } });
    expect(game.players[0]).toMatchObject({ square, cash: 1500 });
    expect(told(game, 'moved').at(-1).direction).toBe('backward');
  });
});

describe('the nearest station and utility', () => {
  test.each([
    ['station', 7, 15, 1500],
    ['station', 22, 25, 1500],
    ['station', 36, 5, 1700],
    ['utility', 7, 12, 1500],
    ['utility', 22, 28, 1500],
    ['utility', 36, 12, 1700],
  ])('the nearest %s from %i is %i, for sale', (kind, from, square, money) => {
    const game = draw(CHANCE[kind], from);
    expect(game.players[0]).toMatchObject({ square, cash: money });
    expect(game.phase).toEqual({ type: 'buy', square });
  });

  test('the station charges twice its rent', () => {
    expect(cash(draw(CHANCE.station, 7, { deeds: [bo.owns([5, 15])] }))).toEqual([
      1400, 1600, 1500,
    ]);
  });

  test.each([[[12]], [[12, 28]]])(
    'with %j owned, the utility waits for a fresh roll, and charges ten times',
    (lots) => {
      const waiting = draw(CHANCE.utility, 7, { deeds: [bo.owns(lots)] });
      expect(due(waiting)).toBe('Ada: rentRoll');
      expect(refusal(waiting, bo.rolls(1, 2))).toBe('not-your-turn');
      const game = play(waiting, ada.rolls(4, 4));
      expect(cash(game)).toEqual([1420, 1580, 1500]);
      expect(game.players[0].square).toBe(12);
      expect(due(game)).toBe('Ada: endTurn');
    },
  );

  test('that roll is no third double, and does not use up a double’s roll', () => {
    const before = start({
      players: [{ square: 10 }],
      deeds: [bo.owns([28])],
      decks: { chance: [CHANCE.utility] },
    });
    const game = play(before, ada.rolls(5, 5), ada.rolls(1, 1), ada.rolls(6, 6));
    expect(game.players[0]).toMatchObject({ square: 28, inJail: false, cash: 1380 });
    expect(due(game)).toBe('Ada: roll');
  });

  test('without manual dice, the game throws it', () => {
    const before = start({
      rules: { manualDice: false },
      deeds: [bo.owns([12])],
      decks: { chance: [CHANCE.utility] },
    });
    const game = play(before, { type: 'resolveSquare', player: 0, target: 1, square: 7 });
    const [{ dice }] = told(game, 'rolledForRent');
    expect(cash(game)[1]).toBe(1500 + 10 * (dice[0] + dice[1]));
  });

  test.each(['station', 'utility'])(
    'nothing is due on one’s own %s, or a mortgaged one',
    (kind) => {
      for (const deeds of [ada.owns([12, 15]), bo.ownsMortgaged([12, 15])]) {
        const game = draw(CHANCE[kind], 7, { deeds: [deeds] });
        expect([due(game), ...cash(game)]).toEqual(['Ada: endTurn', 1500, 1500, 1500]);
      }
    },
  );
});

describe('repairs', () => {
  const deeds = [ada.owns(BROWNS, [4, 5]), bo.owns(DARK_BLUES, 2)];

  test('a hotel is not also four houses', () => {
    expect(cash(draw(CHANCE.repairs, 7, { deeds }))[0]).toBe(1500 - 4 * 25 - 100);
    expect(cash(draw(CHEST.repairs, 17, { deeds }))[0]).toBe(1500 - 4 * 40 - 115);
    expect(told(draw(CHANCE.repairs, 7), 'paid')).toEqual([]);
  });

  test('selling buildings to pay does not lower the bill', () => {
    const owing = draw(CHANCE.repairs, 7, { deeds, players: [{ cash: 150 }] });
    expect(cash(play(owing, ada.sells(3), ada.sells(1), ada.paysDebt))[0]).toBe(0);
  });
});

describe('paying and collecting from each', () => {
  test('pay-each pays in turn order from the drawer', () => {
    const before = start({ seats: 4, current: 3, decks: { chance: [CHANCE.payEach50] } });
    const game = play(before, cy.rolls(3, 4));
    expect(told(game, 'paid').map(({ to }) => to)).toEqual([4, 1, 2]);
    expect(cash(game)).toEqual([1550, 1550, 1350, 1550]);
  });

  test('a payer who cannot finish is bankrupt to the first not paid in full', () => {
    const owing = draw(CHANCE.payEach50, 7, { seats: 4, players: [{ cash: 70 }] });
    expect(owing.phase).toMatchObject({ debtor: 1, creditor: 3, amount: 50 });
    expect(cash(play(owing, ada.goesBankrupt))).toEqual([0, 1550, 1520, 1500]);
  });

  test('a payer who raises the cash goes on to the rest', () => {
    const owing = draw(CHANCE.payEach50, 7, { players: [{ cash: 0 }], deeds: [ada.owns([5])] });
    expect(cash(play(owing, ada.mortgages(5), ada.paysDebt))).toEqual([0, 1550, 1550]);
  });

  test('on collect-from-each a short payer raises cash out of turn, and the rest still pay', () => {
    const owing = draw(CHEST.collect10FromEach, 17, {
      players: [{}, { cash: 4 }],
      deeds: [bo.owns([1])],
    });
    expect(awaiting(owing)).toEqual([2]);
    const game = play(owing, bo.mortgages(1), bo.paysDebt);
    expect([due(game), ...cash(game)]).toEqual(['Ada: endTurn', 1520, 24, 1490]);
  });

  test('or is bankrupt to the drawer, and the rest still pay', () => {
    const owing = draw(CHEST.collect10FromEach, 17, {
      seats: 4,
      players: [{}, { cash: 4 }, {}, { cash: 9 }],
    });
    const game = play(owing, bo.goesBankrupt, di.goesBankrupt);
    expect([due(game), ...cash(game)]).toEqual(['Ada: endTurn', 1523, 0, 1490, 0]);
  });

  test('bankrupt players neither pay nor receive', () => {
    const players = [{}, { bankrupt: true }];
    expect(cash(draw(CHANCE.payEach50, 7, { players }))).toEqual([1450, 0, 1550]);
    expect(cash(draw(CHEST.collect10FromEach, 17, { players }))).toEqual([1510, 0, 1490]);
  });
});

describe('the older Community Chest', () => {
  const rules = { edition: 'uk-1996' };
  const [BACK_TO_OLD_KENT_ROAD, PAY_OR_DRAW, BACK_THREE] = [1, 15, 5];

  test('sends a player back to Old Kent Road, without salary', () => {
    expect(draw(BACK_TO_OLD_KENT_ROAD, 33, { rules }).players[0]).toMatchObject({
      square: 1,
      cash: 1500,
    });
  });

  test('offers a fine of 10, or a Chance card obeyed from where they stand', () => {
    const decks = { communityChest: [PAY_OR_DRAW], chance: [BACK_THREE] };
    const game = draw(PAY_OR_DRAW, 17, { rules, decks });
    expect(refusal(game, bo.paysCard)).toBe('not-your-turn');
    expect(cash(play(game, ada.paysCard))[0]).toBe(1490);
    expect(play(game, ada.drawsChance).phase).toEqual({ type: 'buy', square: 14 });
  });
});
