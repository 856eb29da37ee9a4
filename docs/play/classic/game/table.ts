import type { PlayerId } from 'board-rules';
import type { Narrator } from 'board-rules/display';
import type { Words } from '../words/en.js';
import type { Engine, Game, GameMove } from './variant.js';

/** What every part of the page is given: the game, its words, and what a person can do to it. */
export interface Table {
  readonly game: Game;
  readonly engine: Engine;
  /** The game's words. */
  readonly narrator: Narrator;
  /** The page's own. */
  readonly words: Words;
  money(amount: number): string;
  isPerson(player: PlayerId): boolean;
  /** Plays a move, asks first if it is drastic, or shows why not, under the `label` of what was typed. */
  play(move: GameMove, label?: string): void;
  /** Plays two moves, or neither of them if one is refused. */
  playBoth(first: GameMove, second: GameMove): void;
  /** Why the last move tried was refused, if it was. */
  readonly refusal: string | undefined;
  showDeed(square: number): void;
}
