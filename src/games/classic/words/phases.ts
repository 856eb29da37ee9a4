import type { ClassicPhase } from '../model/phases.js';

export const AWAITED: Record<ClassicPhase['type'], string> = {
  roll: 'a roll',
  endTurn: 'the turn to be ended',
  buy: 'a lot to be bought or declined',
  auction: 'bids',
  debt: 'a debt to be paid',
  trade: 'an answer to an offer',
  rentRoll: 'a roll for rent',
  payOrDraw: 'a choice to pay or draw',
  bus: 'a choice of bus ride',
  triples: 'a choice of square',
  over: 'nothing',
};
