import { coreEvents, english } from '../../../core/words/english.js';
import { amountErrors } from '../../../games/classic/words/amounts.js';
import { classicWords } from '../../../games/classic/words/english.js';
import { quizWords } from '../../../games/quiz/words/english.js';
import { starterWords } from '../../../games/starter/words/phrases.js';
import type { CommonWords, Locale } from '../../locale.js';
import { englishBoardWords } from './board.js';

const common: CommonWords = {
  events: coreEvents,
  moves: {
    resolveSquare: ({ target, square }, t) => `Move ${t.name(target)} to ${t.square(square)}`,
    chargeRent: ({ target, square }, t) =>
      `Charge ${t.name(target)} the rent of ${t.square(square)}`,
  },
  turn: ({ round, maxRounds, player }, t) =>
    `Round ${round}${maxRounds ? ` of ${maxRounds}` : ''}, ${t.name(player)}’s turn.`,
  seat: (player, t) => `${t.name(player)} (player ${player})`,
  on: (square) => `on ${square}`,
  waitingFor: (what) => `The game is waiting for ${what}.`,
  ruleOff: null,
  refusedMove: (moveNumber, reason) => `Move ${moveNumber} is refused. ${reason}`,
  inSquare: (reason, square) => `${reason} That square is "${square}".`,
};

// biome-ignore format: a code on each line would hide the rest
const AS_WRITTEN = [
  'unknown-move', 'unknown-player', 'unknown-square', 'game-over', 'host-only', 'players-only',
  'not-your-turn', 'wrong-phase', 'stale-move', 'player-out', 'dice-required', 'dice-not-allowed',
  'invalid-dice', 'not-a-lot', 'not-a-street', 'not-owner', 'incomplete-group', 'group-mortgaged',
  'group-has-buildings', 'uneven-building', 'fully-built', 'no-buildings', 'bank-shortage',
  'already-mortgaged', 'not-mortgaged', 'not-bidding', 'highest-bidder', 'wrong-square', 'in-jail',
  'not-in-jail', 'no-jail-card', 'trading-off', 'building-off', 'mortgages-off',
  'too-many-offers', 'invalid-trade', 'stale-offer',
  'not-your-offer', 'can-still-pay', 'invalid-steps', 'no-token', 'level-closed', 'cannot-block',
  'stale-verdict', 'already-voted', 'not-voted', 'invalid-rules', 'invalid-save', 'newer-format',
  'too-large', 'too-deep', 'out-of-range', 'game-not-over', 'duplicate-game',
] as const;

/** An error's `message` is English already. */
function asWritten<Code extends string>(codes: readonly Code[]): Record<Code, null>;
function asWritten(codes: readonly string[]): object {
  return Object.fromEntries(codes.map((code) => [code, null]));
}

function defineEnglish(): Locale {
  return {
    ...english,
    common,
    errors: { ...asWritten(AS_WRITTEN), ...amountErrors },
    problems: {},
    starter: starterWords(),
    quiz: quizWords(),
    classic: classicWords(),
    extensions: {},
    board: englishBoardWords,
  };
}

/** English, with the sentences of `describeEvent` and of each error's `message`. */
export const en: Locale = /* @__PURE__ */ defineEnglish();
