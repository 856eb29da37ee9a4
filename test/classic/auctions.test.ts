import { awaiting } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { ada, bo, cash, cy, due, MAYFAIR, owners, play, refusal, start } from './table.js';

const onKingsCross = (position?) => play(start(position), ada.rolls(2, 3));
const auction = (position?) => play(onKingsCross(position), ada.declines);

describe('an unowned lot', () => {
  test('is bought at its price', () => {
    expect(onKingsCross().phase).toEqual({ type: 'buy', square: 5 });
    const game = play(onKingsCross(), ada.buys);
    expect(cash(game)).toEqual([1300, 1500, 1500]);
    expect(owners(game, [5])).toEqual([1]);
  });

  test('only by the player on it, who may first mortgage for the cash', () => {
    const game = onKingsCross({ players: [{ cash: 199 }], deeds: [ada.owns([1])] });
    expect([bo.buys, bo.declines, ada.buys].map((move) => refusal(game, move))).toEqual([
      'not-your-turn',
      'not-your-turn',
      'cannot-afford',
    ]);
    expect(cash(play(game, ada.mortgages(1), ada.buys))[0]).toBe(29);
  });

  test('is auctioned if declined, among everyone: the decliner and the jailed too', () => {
    const open = auction({ players: [{}, { inJail: true }] });
    expect(awaiting(open)).toEqual([1, 2, 3]);
    const game = play(open, bo.bids(10), ada.bids(11), bo.passes, cy.passes);
    expect(cash(game)).toEqual([1489, 1500, 1500]);
    expect(owners(game, [5])).toEqual([1]);
  });

  test('after an auction, the roll that a double earned is still due', () => {
    const game = play(start(), ada.rolls(3, 3), ada.declines, bo.bids(1), ada.passes, cy.passes);
    expect(due(game)).toBe('Ada: roll');
  });
});

describe('bidding', () => {
  test('bids are whole amounts from 1', () => {
    const refusals = [0, 1.5, -1, 1].map((amount) => refusal(auction(), bo.bids(amount)));
    expect(refusals).toEqual(['bid-too-low', 'invalid-move', 'invalid-move', undefined]);
  });

  test('each is above the last, and they come in any order', () => {
    const game = play(auction(), cy.bids(50), bo.bids(51), cy.bids(60));
    expect(game.phase).toMatchObject({ bid: 60, leader: 3 });
    expect(awaiting(game)).toEqual([1, 2]);
    expect(refusal(game, ada.bids(60))).toBe('bid-too-low');
  });

  test('none is above the bidder’s cash, whatever they could raise', () => {
    const game = auction({ players: [{}, { cash: 80 }], deeds: [bo.owns([MAYFAIR])] });
    expect(refusal(game, bo.bids(81))).toBe('cannot-afford');
    const won = play(game, bo.mortgages(MAYFAIR), bo.bids(280), ada.passes, cy.passes);
    expect(cash(won)).toEqual([1500, 0, 1500]);
  });

  test('a pass is final', () => {
    const game = play(auction(), bo.passes);
    expect(refusal(game, bo.bids(100))).toBe('not-bidding');
    expect(refusal(game, bo.passes)).toBe('not-bidding');
  });

  test('the highest bidder cannot pass until outbid', () => {
    const game = play(auction(), bo.bids(5));
    expect(refusal(game, bo.passes)).toBe('highest-bidder');
    expect(refusal(play(game, cy.bids(6)), bo.passes)).toBeUndefined();
  });

  test('it ends when everyone else has passed, and not before', () => {
    const game = play(auction(), bo.bids(300), ada.passes);
    expect(cash(game)).toEqual([1500, 1500, 1500]);
    const ended = play(game, cy.passes);
    expect(cash(ended)).toEqual([1500, 1200, 1500]);
    expect(due(ended)).toBe('Ada: endTurn');
  });

  test('the last player in may take the lot for 1, or leave it with the bank', () => {
    const game = play(auction(), ada.passes, bo.passes);
    expect(owners(play(game, cy.bids(1)), [5])).toEqual([3]);
    const unsold = play(game, cy.passes);
    expect(owners(unsold, [5])).toEqual([0]);
    expect(due(unsold)).toBe('Ada: endTurn');
  });

  test('a bid cannot name another lot', () => {
    expect(refusal(auction(), bo.bids(5, MAYFAIR))).toBe('wrong-square');
  });
});
