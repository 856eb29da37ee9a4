import type { Level } from '../../quiz/model/question.js';
import type { QuizToken } from '../../quiz/model/rules.js';

/** Every word that `boardSvg` writes itself. All are plain text, never markup. */
export interface BoardWords {
  /** The picture's name, in its text alternative. */
  readonly title: string;
  /** The heading above the players. */
  readonly round: (round: number) => string;
  /** The heading once the game has ended. */
  readonly gameOver: string;
  /** The name of a square that has none of its own. */
  readonly square: (square: number) => string;
  /** The names of the quiz's corners. */
  readonly corners: Readonly<Record<'start' | QuizToken, string>>;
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

/** The words that `boardSvg` writes unless it is given others. */
export const englishBoardWords: BoardWords = {
  title: 'Game board',
  round: (round) => `Round ${round}`,
  gameOver: 'Game over',
  square: (square) => `Square ${square}`,
  corners: { start: 'Start', extraTry: 'Extra try', skipLevel: 'Skip level', block: 'Block' },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', finished: 'Finished' },
  mortgaged: 'Mortgaged',
  status: { current: 'to play', inJail: 'in jail', out: 'out', winner: 'winner' },
  houses: (count) => (count === 1 ? '1 house' : `${count} houses`),
  hotel: 'a hotel',
  ownedBy: (name) => `owned by ${name}`,
  blockedBy: (name) => `blocked by ${name}`,
  sentence: (subject, facts) =>
    facts.length > 0 ? `${subject}: ${facts.join(', ')}.` : `${subject}.`,
};
