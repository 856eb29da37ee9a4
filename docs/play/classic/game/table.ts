import type { ClassicMove, ClassicState, PlayerId } from 'board-rules/classic';

/** What every part of the page is given: the game, and the things that a person can do to it. */
export interface Table {
  readonly game: ClassicState;
  isPerson(player: PlayerId): boolean;
  /** Plays a move, or shows why it is refused. */
  play(move: ClassicMove): void;
  /** Why the last move tried was refused, if it was. */
  readonly refusal: string | undefined;
  showDeed(square: number): void;
}
