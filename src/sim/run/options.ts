import type { BaseGameBot, Bot } from '../../bots/bot.js';
import type { BotName } from '../../bots/names.js';
import type { BuiltInTypes } from '../../built-in.js';
import type { Seed } from '../../core/kit/random.js';
import type { Named, NameOf } from '../../core/model/narrowing.js';
import type { Outcome } from '../../core/model/state.js';
import type { AnyVariant, GameTypes, Given, TypesOf } from '../../core/model/variant.js';

/** A built-in game's name, or any game's variant. */
export type GameChoice = NameOf<BuiltInTypes> | AnyVariant;

/** The types of the game chosen. */
export type TypesFor<Game extends GameChoice> = Game extends AnyVariant
  ? TypesOf<Game>
  : Named<BuiltInTypes, Game>;

/** A built-in bot's name, or a bot. */
export type BotChoice<Types extends GameTypes> = BotName | Bot<Types> | BaseGameBot<Types>;

/** How one simulated game went. */
export interface GameResult<Types extends GameTypes = GameTypes> {
  /** Its number, which `transcribeGame` takes. */
  readonly game: number;
  /** Who sat where: in turn order, each player's index in `bots`. */
  readonly seats: readonly number[];
  /** `null` if `maxRolls` or `maxTurns` stopped it. */
  readonly outcome: Outcome | null;
  /** Whether it ended by its own rules, and not by a limit. */
  readonly finished: boolean;
  /** The rounds in which a move was played. */
  readonly rounds: number;
  /** The turns that ended. */
  readonly turns: number;
  /** The throws of the dice. */
  readonly rolls: number;
  /** Moves of every kind. */
  readonly moves: number;
  /** The last state, which is yours to keep. Its `events` are empty if every bot is trusted. */
  readonly state: Types['state'];
}

/** What to simulate. */
export interface SimulationOptions<
  Types extends GameTypes,
  Game = unknown,
  Player = BotChoice<Types>,
> {
  /** A built-in game's name, or any game's variant. */
  readonly variant: Game;
  /** One for each player, in turn order. */
  readonly bots: readonly Player[];
  /** How many games to play, from 1. */
  readonly games: number;
  /** With a game's number, it decides everything in that game. */
  readonly seed: Seed;
  /** The rules that differ from the defaults. */
  readonly rules?: Given<Types, 'rules', Partial<Types['state']['rules']>>;
  /** Where every game starts. */
  readonly position?: Given<Types, 'position', never>;
  /** Stops each game after this many rolls. */
  readonly maxRolls?: number;
  /**
   * Stops each game after this many turns. The default allows for 1,000 rounds, or for
   * `rules.maxRounds` if that is more, and two further turns for each of `maxRolls`.
   */
  readonly maxTurns?: number;
  /** The number of the first game, for a shard of a longer run. The default is 0. */
  readonly firstGame?: number;
  /** With `true`, every bot sits one seat later in each game than in the last. */
  readonly rotateSeats?: boolean;
  /** Is told of each game, in order. */
  onGame?(result: GameResult<Types>): void;
  /**
   * Is shown every event as it happens, with the number of its game. The event is yours to keep.
   * The state is the live one, in the middle of a move: read it, but neither edit nor keep it.
   */
  onEvent?(event: Types['state']['events'][number], state: Types['state'], game: number): void;
}
