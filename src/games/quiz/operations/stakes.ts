import type { PlayerId } from '../../../core/model/state.js';
import { NOBODY } from '../model/context.js';
import type { Challenge, Reader } from '../model/game.js';
import { LEVELS } from '../model/levels.js';
import type { Level } from '../model/question.js';
import type { QuizSquare } from '../model/types.js';

export const isFinished = ({ solved }: QuizSquare): boolean => solved === LEVELS.length;

/** A block does not stop the player who laid it. */
export const isBlockedFor = (player: PlayerId, { blockedBy }: QuizSquare): boolean =>
  blockedBy !== NOBODY && blockedBy !== player;

export const skipsTo = (level: Level, { solved }: QuizSquare): boolean =>
  LEVELS.indexOf(level) > solved;

export function worthOf(game: Reader, challenge: Challenge): number {
  const usual = game.rules.worth[challenge.level];
  return game.rulebook.hooks.worth?.(usual, challenge, game) ?? usual;
}

export const penaltyFor = (game: Reader, challenge: Challenge): number =>
  worthOf(game, challenge) * game.rules.penaltyRate;

/** The usual worth of the level that the owner solved. */
function heldWorth({ view, rules }: Reader, square: number): number {
  const { owner, solved } = view.squares[square];
  return owner === NOBODY ? 0 : rules.worth[LEVELS[solved - 1]];
}

export function rentOn(game: Reader, square: number, visitor: PlayerId): number {
  const { owner } = game.view.squares[square];
  if (owner === NOBODY || owner === visitor) return 0;
  const usual = heldWorth(game, square) * game.rules.rentRate;
  return game.rulebook.hooks.rent?.(usual, { square, owner, visitor }, game) ?? usual;
}

export const stealOn = (game: Reader, square: number): number =>
  heldWorth(game, square) * game.rules.stealRate;
