import { refusalOf } from '../core/play/moves.js';
import type { ClassicTypes } from '../games/classic/model/types.js';
import { type Bot, defineBot } from './bot.js';
import { oneOf } from './chance.js';
import { lookupIn } from './classic/layout.js';
import { roll } from './classic/rolling.js';

/**
 * Plays classic by buying what it can afford. It never bids, builds or trades, always rolls for
 * doubles in jail, and mortgages only to pay a debt.
 */
export const passive: Bot<ClassicTypes> = /* @__PURE__ */ defineBot<ClassicTypes>(
  { displayName: 'passive', trusted: true, adapts: true, plays: 'classic' },
  (seating) => {
    const { player, random, legalMoves } = seating;
    const lookup = lookupIn(seating);
    return (view) => {
      const { type } = view.phase;
      if (type === 'roll' || type === 'rentRoll') return roll(view, player, lookup, random);
      if (type === 'endTurn') return { type, player };
      if (type === 'buy' && !refusalOf(lookup.tables.gameOf(view), { type, player }))
        return { type, player };
      const moves = legalMoves(view);
      if (type !== 'bus' && type !== 'triples') return moves[0];
      // It has no wish to be anywhere, and always taking the first choice would skew the landings.
      const rides = moves.filter((move) => move.type === moves[0].type);
      return oneOf(rides, random);
    };
  },
);
