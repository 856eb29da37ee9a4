import type { PlayerId } from '../core/model/state.js';
import type { GameTypes, Lookup, ViewOf } from '../core/model/variant.js';
import type { AnyClassicView } from '../games/classic/model/state.js';
import type { ClassicTypes } from '../games/classic/model/types.js';
import type { AnyQuizView, QuizTypes } from '../games/quiz/model/types.js';

/** What a bot is told when it sits down to a game. */
export interface Seating<Types extends GameTypes = GameTypes> {
  /** The player that it moves for. */
  readonly player: PlayerId;
  /** The game's complete rules. */
  readonly rules: Types['state']['rules'];
  /** Draws from the bot's own seeded stream: at least 0 and below 1, like `Math.random`. */
  random(): number;
  /** Its player's legal moves, the safest first, in whichever game it has joined. */
  legalMoves(view: ViewOf<Types>): Types['move'][];
  /**
   * What the variant derived from the rules, with any extensions' hooks.
   * @internal
   */
  readonly lookup?: Lookup<Types>;
  /**
   * The built-in bots offer no trade before this round.
   * @internal
   */
  readonly firstOfferRound?: number;
}

/** What a bot may say about itself. */
export interface BotTraits {
  /** What reports and errors call it. The default is the function's own name. */
  readonly displayName?: string;
  /**
   * With `true`, the simulator lends it the live state in place of a protected view, and skips the
   * shape check of its moves. The rules still check them. It must neither edit nor keep the state.
   */
  readonly trusted?: boolean;
  /** The name of the only game that it can play, with any that extend it. Without one, it may sit down to any. */
  readonly plays?: string;
  /**
   * With `true`, it follows extensions that it does not know. It makes the move that they `advise`, if
   * there is one. If they forbid the move that it chooses, it makes the safest legal move instead.
   */
  readonly adapts?: boolean;
  /** With `true`, the simulator also asks it for the host's moves during its player's turn. */
  readonly hosts?: boolean;
}

/** A seated bot: it gives its move whenever it is awaited. */
export interface Chooser<View, Played> {
  (view: View): Played;
  /**
   * Is asked before each move of another player, and may give one of its own to be played first.
   * In classic that is before each roll and each end of a turn, when anyone may build or trade.
   */
  readonly outOfTurn?: (view: View) => Played | undefined;
}

/** A player that is a program. It is seated afresh for each game, and asked whenever it is awaited. */
export interface Bot<Types extends GameTypes = GameTypes> extends BotTraits {
  /** Sits down, and gives the function that chooses each move. */
  (seating: Seating<Types>): Chooser<ViewOf<Types>, Types['move']>;
}

/** A bot that is written for classic or for the quiz, in a game that is made from that one. */
export type BaseGameBot<Types extends GameTypes> = Types['state']['variant'] extends
  | 'classic'
  | 'quiz'
  ? never
  : Types['state'] extends AnyClassicView
    ? Bot<ClassicTypes>
    : Types['state'] extends AnyQuizView
      ? Bot<QuizTypes>
      : never;

/** A bot for any game, whose moves have the type of whichever game it joins. */
export interface UniversalBot extends BotTraits {
  /** Sits down, and gives the function that chooses each move. */
  <Types extends GameTypes>(seating: Seating<Types>): (view: ViewOf<Types>) => Types['move'];
}

/**
 * Gives a bot its traits. A plain function is a bot without this.
 *
 * @example
 * ```ts
 * import type { ClassicTypes } from 'board-rules';
 * import { defineBot } from 'board-rules/bots';
 *
 * const timid = defineBot<ClassicTypes>(
 *   { displayName: 'timid', trusted: true },
 *   ({ legalMoves }) => (view) => legalMoves(view)[0],
 * );
 * ```
 */
export function defineBot<Types extends GameTypes>(traits: BotTraits, bot: Bot<Types>): Bot<Types> {
  return Object.assign((seating: Seating<Types>) => bot(seating), traits);
}

export function nameOf(bot: BotTraits & { readonly name: string }): string {
  return bot.displayName ?? (bot.name || 'bot');
}
