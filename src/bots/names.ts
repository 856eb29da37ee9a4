import { expert } from './expert/expert.js';
import { passive } from './passive.js';
import { random } from './random.js';
import { trader } from './trader/trader.js';

/** The bots that can be asked for by name. */
export const builtInBots = {
  /** See {@link random}. */
  random,
  /** See {@link passive}. */
  passive,
  /** See {@link trader}. */
  trader,
  /** See {@link expert}. */
  expert,
} as const;

/** The name of a built-in bot. */
export type BotName = keyof typeof builtInBots;
