import { ada, bo, CHANCE } from './table.js';

export const speedy = { rules: { speedDie: true }, players: [{ lapped: true }] };

/** For each phase, a position and the moves that lead from it to that phase. */
export const PHASES = {
  roll: [{}],
  endTurn: [{}, ada.rolls(4, 6)],
  buy: [{}, ada.rolls(2, 3)],
  auction: [{}, ada.rolls(2, 3), ada.declines, bo.bids(5)],
  debt: [{ players: [{ cash: 0 }] }, ada.rolls(1, 3)],
  trade: [{}, ada.offers(bo, { cash: 1 })],
  rentRoll: [{ deeds: [bo.owns([12])], decks: { chance: [CHANCE.utility] } }, ada.rolls(3, 4)],
  payOrDraw: [{ rules: { edition: 'uk-1996' }, decks: { communityChest: [15] } }, ada.rolls(1, 1)],
  bus: [speedy, ada.rolls(1, 2, 'bus')],
  triples: [speedy, ada.rolls(1, 1, 1)],
};
