/**
 * Players that are programs, for the simulator and for live games.
 *
 * @module board-rules/bots
 */
export {
  type Bot,
  type BotTraits,
  type Chooser,
  type ClassicBotIn,
  defineBot,
  type Seating,
  type UniversalBot,
} from './bot.js';
export { expert } from './expert/expert.js';
export { type QuickWinChance, quickWinChances } from './expert/quick-win-chances.js';
export { type SeatOptions, seatBot } from './live.js';
export { type BotName, builtInBots } from './names.js';
export { passive } from './passive.js';
export { quizPlayer } from './quiz-player.js';
export { random } from './random.js';
export { trader } from './trader/trader.js';
