import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  CHANCE,
  cash,
  cy,
  does,
  due,
  MAYFAIR,
  owners,
  script,
  squaresOf,
  tableWith,
  thrownBy,
  told,
  typesOf,
} from './table.js';

const { start, play, refusal, awaiting, applyMove } = tableWith(script);

describe('money', () => {
  test('every payment is told, in the order written', () => {
    const game = play(
      start(),
      does(['grant', 1, 50, 'gift'], ['emit', { type: 'bell' }], ['charge', 2, 3, 20, 'toll', 5]),
    );
    expect(game.events).toEqual([
      { type: 'paid', from: 0, to: 1, amount: 50, reason: 'gift', square: null },
      { type: 'bell' },
      { type: 'paid', from: 2, to: 3, amount: 20, reason: 'toll', square: 5 },
    ]);
    expect(cash(game)).toEqual([1550, 1480, 1520]);
  });

  const short = start({ players: [{}, { cash: 0 }], deeds: [bo.owns([MAYFAIR])] });
  const owing = play(
    short,
    does(['charge', 2, 3, 100, 'toll'], ['grant', 2, 7, 'gift'], ['grant', 3, 9, 'gift']),
  );

  test('a debt holds up the rest of the effect', () => {
    expect([awaiting(owing), cash(owing)]).toEqual([[2], [1500, 0, 1500]]);
    const game = play(owing, bo.mortgages(MAYFAIR), bo.paysDebt);
    expect([due(game), cash(game)]).toEqual(['Ada: roll', [1500, 107, 1609]]);
  });

  test('what was meant for a player who has left is dropped, and the rest is done', () => {
    expect(cash(play(owing, bo.resigns, ada.passes, cy.passes))).toEqual([1500, 0, 1609]);
  });
});

describe('tokens', () => {
  test('advance pays the salary and settles the square', () => {
    const game = play(start({ players: [{ square: 38 }] }), does(['advance', 1, 6]));
    expect(told(game, 'paid').map(({ reason, amount }) => [reason, amount])).toEqual([
      ['salary', 200],
      ['tax', 200],
    ]);
  });

  test('place does neither', () => {
    const game = play(start({ players: [{ square: 38 }] }), does(['place', 1, 4]));
    expect([squaresOf(game)[0], typesOf(game.events)]).toEqual([4, ['moved']]);
  });

  test('a player who is moved out of turn makes their own choice to buy', () => {
    const offered = play(start(), does(['advance', 2, 5]));
    expect([awaiting(offered), refusal(offered, ada.buys)]).toEqual([[2], 'not-your-turn']);
    const game = play(offered, bo.buys);
    expect([owners(game, [5]), due(game)]).toEqual([[2], 'Ada: roll']);
  });

  test('and throws for a utility’s rent themselves', () => {
    const game = play(start({ deeds: [cy.owns([12])] }), does(['advance', 2, 12]), bo.rolls(2, 3));
    expect([cash(game), due(game)]).toEqual([[1500, 1480, 1520], 'Ada: roll']);
  });

  test('and is jailed by a card without costing the current player their roll', () => {
    const game = play(start({ decks: { chance: [CHANCE.jail] } }), does(['advance', 2, 7]));
    expect([game.players[1].inJail, due(game)]).toEqual([true, 'Ada: roll']);
  });

  test('a prisoner stays in jail', () => {
    const game = play(start(), does(['sendToJail', 2], ['place', 2, 5], ['advance', 2, 1]));
    expect(game.players[1]).toMatchObject({ inJail: true, square: 10 });
  });
});

describe('deeds', () => {
  test('whoever is handed a mortgaged lot pays the interest', () => {
    const game = play(
      start({ deeds: [bo.ownsMortgaged([MAYFAIR])] }),
      does(['transferDeed', MAYFAIR, 3]),
    );
    expect([owners(game, [MAYFAIR]), cash(game)[2], game.deedChanges]).toEqual([[3], 1480, 1]);
  });

  test('a built group stays with its owner', () => {
    const game = play(start({ deeds: [bo.owns(BROWNS, [1, 0])] }), does(['transferDeed', 3, 3]));
    expect(owners(game, BROWNS)).toEqual([2, 2]);
  });
});

describe('turns', () => {
  test('a turn is missed once', () => {
    const game = play(start(), does(['missTurn', 2]), ada.rolls(4, 6), ada.endsTurn);
    expect([due(game), told(game, 'turnMissed')]).toEqual([
      'Cy: roll',
      [{ type: 'turnMissed', player: 2 }],
    ]);
    expect(due(play(game, cy.rolls(4, 6), cy.endsTurn, ada.rolls(4, 6), ada.endsTurn))).toBe(
      'Bo: roll',
    );
  });

  test('a double’s extra roll survives an effect', () => {
    const game = play(
      start(),
      ada.rolls(5, 5),
      does(['ask', { type: 'choice', player: 2 }]),
      bo.makes('choose'),
    );
    expect(due(game)).toBe('Ada: roll');
  });

  test('a turn is ended only when the business in hand is over', () => {
    const game = play(start(), ada.rolls(3, 3), does(['endTurn']));
    expect([due(game), due(play(game, ada.buys))]).toEqual(['Ada: buy', 'Bo: roll']);
  });

  test('nothing is done after the game has been ended', () => {
    const game = play(start(), does(['endGame', 'dusk', [2]], ['grant', 1, 5, 'gift']));
    expect([game.outcome, cash(game)[0]]).toEqual([{ reason: 'dusk', winners: [2] }, 1500]);
  });
});

describe('business that an effect interrupts', () => {
  const bidding = play(start(), ada.rolls(2, 3), ada.declines, bo.bids(1000));

  test('an auction goes on if its bid still stands', () => {
    expect(play(bidding, does(['charge', 2, 0, 500, 'toll'])).phase).toEqual(bidding.phase);
  });

  test('it starts again if its leader can no longer pay', () => {
    expect(play(bidding, does(['charge', 2, 0, 501, 'toll'])).phase).toMatchObject({
      type: 'auction',
      bid: 0,
    });
  });

  test('it is over if the lot has been given away', () => {
    expect(due(play(bidding, does(['transferDeed', 5, 3])))).toBe('Ada: endTurn');
  });

  test('an offer lapses if its goods are gone', () => {
    const game = play(
      start({ deeds: [bo.owns([5])] }),
      bo.offers(cy, { squares: [5] }),
      does(['transferDeed', 5, 1]),
    );
    expect([due(game), told(game, 'tradeClosed')[0].result]).toEqual(['Ada: roll', 'lapsed']);
  });

  test('a decision lapses when its player leaves', () => {
    expect(due(play(start(), does(['ask', { type: 'choice', player: 2 }]), bo.resigns))).toBe(
      'Ada: roll',
    );
  });
});

describe('a fault in an extension is a coded error that names it', () => {
  test.each([
    [['grant', 1, -5, 'gift'], 'grant.amount must be at least 0'],
    [['charge', 1, 2, 2.5, 'toll'], 'charge.amount must be a whole number'],
    [['grant', 9, 5, 'gift'], 'grant.player must be at most 3'],
    [['place', 1, 40], 'place.square must be at most 39'],
    [['ask', { type: 'buy', square: 1 }], 'ask.phase.type has no rule'],
    [['ask', { type: 'choice' }], 'ask.phase.player is missing'],
    [['later', { type: 'nap' }], 'later.step.type has no rule'],
    [['emit', { type: 'paid' }], 'emit.event.type is the library’s own'],
    [['random', 0], 'random.bound must be at least 1'],
  ])('%j', (action, complaint) => {
    expect(thrownBy(() => applyMove(start(), does(action)))).toMatchObject({
      code: 'invalid-action',
      message: expect.stringContaining(`In the script extension, ${complaint}`),
    });
  });

  test.each([
    ['a payment for every payment', { onPaid: (game) => game.grant(1, 1, 'echo') }],
    ['a move after every landing', { onLanded: (game, player) => game.advance(player, 40) }],
    [
      'a loop of actions',
      {
        onLanded(game) {
          for (;;) game.missTurn(1);
        },
      },
    ],
  ])('%s', (_, hooks) => {
    const table = tableWith({ name: 'wild', ...hooks });
    expect(thrownBy(() => table.applyMove(table.start(), ada.rolls(1, 3)))).toMatchObject({
      code: 'runaway-extension',
      message: expect.stringContaining('The wild extension'),
    });
  });

  test('a rent that is not whole', () => {
    const table = tableWith({ name: 'half', rent: (amount) => amount / 2 });
    expect(thrownBy(() => table.rentFor(table.start({ deeds: [bo.owns([5])] }), 5))).toMatchObject({
      code: 'invalid-action',
      message: 'In the half extension, rent must be a whole number, not 12.5.',
    });
  });
});
