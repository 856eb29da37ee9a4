import type { Player, PlayerId } from '../../../core/model/state.js';
import type { Colour } from '../colours.js';
import type { BoardWords } from '../words.js';

/** What is shown of a square, whatever the game. */
export interface SceneSquare {
  readonly name: string;
  readonly owner: PlayerId;
  /** Chooses an icon, if there is one for it. */
  readonly kind?: string;
  /** Under the name: a price, a tax or the open level. */
  readonly caption?: string;
  /** Of the band along the inner edge. */
  readonly colour?: Colour;
  /** Tells the group without its colour. */
  readonly groupLetter?: string;
  readonly houses?: number;
  readonly hotel?: boolean;
  /** A level of `rules.buildings`, in words: `a skyscraper`. */
  readonly building?: string;
  /** The labels that extensions have put on the square. */
  readonly marks?: readonly string[];
  readonly mortgaged?: boolean;
  /** For each of the quiz's levels, whether it is closed. */
  readonly solved?: readonly boolean[];
  readonly blockedBy?: PlayerId;
}

/** What is shown of a player, whatever the game. */
export interface ScenePlayer extends Player {
  /** Their cash or score. */
  readonly amount?: string;
  readonly inJail?: boolean;
  readonly out?: boolean;
}

/** What differs from game to game. */
export interface Contents {
  readonly squares: readonly SceneSquare[];
  readonly players: readonly ScenePlayer[];
}

/** All that a picture shows. The drawing sees nothing else of the game, and so no secret. */
export interface Scene extends Contents {
  readonly heading: string;
  /** Whose turn it is, until the game is over. */
  readonly current?: PlayerId;
  readonly winners: readonly PlayerId[];
  readonly words: BoardWords;
}
