import type { Level } from '../../games/quiz/model/question.js';

/** Every word that `boardSvg` writes itself. All are plain text, never markup. */
export interface BoardWords {
  /** The picture's name, in its text alternative. */
  readonly title: string;
  /** The heading above the players. */
  readonly round: (round: number) => string;
  /** The heading once the game has ended. */
  readonly gameOver: string;
  /** The caption of a quiz square: its open level, or that it has none left. */
  readonly levels: Readonly<Record<Level | 'finished', string>>;
  /** The caption of a mortgaged lot. */
  readonly mortgaged: string;
  /** What is said of a player, beside their name. */
  readonly status: Readonly<Record<'current' | 'inJail' | 'out' | 'winner', string>>;
  /** A street's 1 to 4 houses, in the text alternative. */
  readonly houses: (count: number) => string;
  /** A street's hotel, in the text alternative. */
  readonly hotel: string;
  /** A square's owner, in the text alternative. */
  readonly ownedBy: (name: string) => string;
  /** Whose block lies on a quiz square, in the text alternative. */
  readonly blockedBy: (name: string) => string;
  /** A sentence of the text alternative: a player, a square or the heading, with any facts. */
  readonly sentence: (subject: string, facts: readonly string[]) => string;
}
