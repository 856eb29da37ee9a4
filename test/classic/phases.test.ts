import { legalMoves } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { PHASES } from './phases.js';
import { ada, play, refusal, start } from './table.js';

/** What Ada, who owns nothing, may do in each phase besides resigning. */
const OPEN_TO_ADA = {
  roll: ['roll'],
  endTurn: ['endTurn'],
  buy: ['buy', 'decline'],
  auction: ['bid', 'pass'],
  debt: ['declareBankruptcy'],
  trade: ['cancelTrade'],
  rentRoll: ['roll'],
  payOrDraw: ['payCard', 'drawChance'],
  bus: ['takeBus'],
  triples: ['moveTo'],
};

const ANSWERS = [
  ada.rolls(1, 2),
  ada.endsTurn,
  ada.buys,
  ada.declines,
  ada.bids(6),
  ada.passes,
  ada.goesBankrupt,
  { type: 'cancelTrade', player: 1, id: 1 },
  ada.paysCard,
  ada.drawsChance,
  ada.takesBus(1),
  ada.movesTo(1),
];

describe.each(Object.entries(PHASES))('while the phase is %s', (phase, [position, ...moves]) => {
  const game = () => play(start(position), ...moves);
  const open = OPEN_TO_ADA[phase];

  test('its own moves are listed', () => {
    expect(new Set(legalMoves(game(), 1).map(({ type }) => type))).toEqual(
      new Set([...open, 'resign']),
    );
  });

  test('those of other phases are refused', () => {
    const waiting = game();
    for (const move of ANSWERS.filter(({ type }) => !open.includes(type))) {
      expect(refusal(waiting, move), move.type).toBe('wrong-phase');
    }
  });
});
