import type { Wordings } from '../../../core/words/terms.js';
import type { Card } from '../model/board.js';
import type { ClassicView } from '../model/state.js';

export const cardWordings: Wordings<Card, ClassicView> = {
  advanceTo: (card, t) => `Travel on to ${t.square(card.to)}.`,
  moveBackTo: (card, t) => `Retrace your steps to ${t.square(card.to)}.`,
  moveBack: (card) => `You took a wrong turn: step back ${card.spaces}.`,
  nearestStation: (card) =>
    `Hurry to the next station, where any rent is ${card.rentMultiplier} times the usual.`,
  nearestUtility: (card) =>
    `Call at the next utility, where any rent is ${card.diceMultiplier} times a fresh roll.`,
  goToJail: 'You are under arrest, and off to jail.',
  getOutOfJail: 'A pardon: hold it until you want to leave jail, or trade it.',
  collect: (card, t) => `A windfall brings you ${t.money(card.amount)}.`,
  pay: (card, t) => `A bill for ${t.money(card.amount)} falls due.`,
  payEach: (card, t) => `It is your treat: give everyone ${t.money(card.amount)}.`,
  collectFromEach: (card, t) => `Everyone chips in ${t.money(card.amount)} for you.`,
  payOrDrawChance: (card, t) =>
    `Settle for ${t.money(card.amount)}, or try your luck with a Chance card.`,
  repairs: (card, t) =>
    `The roofs leak: ${t.money(card.perHouse)} for each house, and ${t.money(card.perHotel)} for each hotel.`,
};
