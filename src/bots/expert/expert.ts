import type { ClassicTypes } from '../../games/classic/index.js';
import { type Bot, defineBot } from '../bot.js';
import { COEFFICIENTS } from './coefficients.js';
import { playWith } from './tactics.js';

/**
 * The strongest bot for classic. It trades and bids by the change in its own chance of winning,
 * which it gets from a model that was fitted to the outcomes of simulated games.
 */
export const expert: Bot<ClassicTypes> = /* @__PURE__ */ defineBot(
  { displayName: 'expert', trusted: true, adapts: true, plays: 'classic' },
  /* @__PURE__ */ playWith(COEFFICIENTS),
);
