import type { PlayerId } from '../../../core/model/state.js';
import { NOBODY } from '../model/context.js';
import { LEVELS } from '../model/levels.js';
import type { Level } from '../model/question.js';
import type { QuizRules } from '../model/rules.js';
import type { QuizSquare } from '../model/types.js';

export const isFinished = ({ solved }: QuizSquare): boolean => solved === LEVELS.length;

/** A block does not stop the player who laid it. */
export const isBlockedFor = (player: PlayerId, { blockedBy }: QuizSquare): boolean =>
  blockedBy !== NOBODY && blockedBy !== player;

export const skipsTo = (level: Level, { solved }: QuizSquare): boolean =>
  LEVELS.indexOf(level) > solved;

export const penaltyAt = (level: Level, rules: QuizRules): number =>
  rules.worth[level] * rules.penaltyRate;

/** The worth of the level that the owner solved. */
function heldWorth({ owner, solved }: QuizSquare, rules: QuizRules): number {
  return owner === NOBODY ? 0 : rules.worth[LEVELS[solved - 1]];
}

export const rentOn = (square: QuizSquare, rules: QuizRules): number =>
  heldWorth(square, rules) * rules.rentRate;

export const stealOn = (square: QuizSquare, rules: QuizRules): number =>
  heldWorth(square, rules) * rules.stealRate;
