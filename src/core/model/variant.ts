import type { Either } from 'fp-ts/lib/Either.js';
import type { Draft } from 'immer';
import type { CoreErrorCode, RuleError } from './errors.js';
import type { Emitter, EventFields, References } from './events.js';
import type { Shape } from './shape.js';
import type { GameState, GameView, Move, Player, PlayerId, Standing, Viewer } from './state.js';

/** The types of one game. Only `state` and `move` are needed. */
export interface GameTypes {
  /** The whole state. */
  state: GameState;
  /** The union of its moves. */
  move: Move;
  /** What `viewFor` gives. The default is the state without `hidden`. */
  view?: GameView;
  /** What `createGame` takes as `rules`. The default is any part of the state's rules. */
  rules?: object;
  /** What `parseRules` gives, if the state keeps less than that. */
  parsedRules?: object;
  /** What `createGame` takes as `position`. */
  position?: object;
  /** What `tables` derives from the rules. */
  tables?: unknown;
  /** The game's own error codes. */
  code?: string;
  /** The `params` of its own errors, by code. */
  params?: object;
  /** The game's own queries, which its engine offers. */
  queries?: object;
}

/** One of a game's types, or `Default` where the game does not give it. */
export type Given<Types, Key extends string, Default> = Types extends unknown
  ? Key extends keyof Types
    ? Exclude<Types[Key], undefined>
    : Default
  : never;

/** A game's view. */
export type ViewOf<Types extends GameTypes> = Types extends GameTypes
  ? Types extends Record<'view', infer View extends GameView>
    ? View
    : Omit<Types['state'], 'hidden'>
  : never;

/** A game's complete rules, as `parseRules` gives them. */
export type RulesOf<Types extends GameTypes> = Given<Types, 'parsedRules', Types['state']['rules']>;

type AllOf<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  member: infer Every,
) => void
  ? Every
  : never;

/** The queries of every one of some games. */
export type QueriesOf<Types extends GameTypes> = AllOf<Given<Types, 'queries', object>>;

/** Any error that a game can give. */
export type ErrorOf<Types extends GameTypes> = RuleError<
  CoreErrorCode | Extract<Given<Types, 'code', string>, string>
>;

/** The rules and their tables. Reading them here is quicker than reading `state.rules` in a draft. */
export type Lookup<Types extends GameTypes> = Types extends GameTypes
  ? {
      /** The game's rules. */
      readonly rules: Types['state']['rules'];
      /** What the variant's `tables` derived from them. */
      readonly tables: Given<Types, 'tables', undefined>;
    }
  : never;

/** The last argument of a move's `play`: the rules, their tables, and `emit`. */
export type Context<Types extends GameTypes> = Types extends GameTypes
  ? Lookup<Types> & Emitter<Types['state']['events'][number]>
  : never;

/** The rule of one move. */
export interface MoveRule<Types extends GameTypes, Played> {
  /** Checks the fields beside `type` and `player`. Without one, no other field is allowed. */
  readonly shape?: Shape<object>;
  /**
   * `host` marks a move that only the host, player 0, may make. The host can make no other. `member`
   * marks an extension's move that one member of a team makes.
   */
  readonly by?: 'host' | 'member';
  /** Says why the move is refused, if it is. The game is not over, and the player exists. */
  check(view: ViewOf<Types>, move: Played, lookup: Lookup<Types>): ErrorOf<Types> | undefined;
  /** Plays a move that `check` allowed, by editing the state. It cannot fail. */
  play(state: Draft<Types['state']>, move: Played, context: Context<Types>): void;
}

/** A rule for each move, under its `type`. */
export type MoveRules<Types extends GameTypes> = {
  readonly [Played in Types['move'] as Played['type']]: MoveRule<Types, Played>;
};

/** How many players a game takes. */
export interface Seats {
  /** The fewest players. */
  readonly min: number;
  /** The most players. */
  readonly max: number;
  /** The players' names when the setup gives no players. The default is two players, or `min`. */
  readonly names?: readonly string[];
  /** The rule that sets these limits. The error for a wrong number of players names it. */
  readonly setBy?: string;
}

/** The fields that every game starts with. `setup` adds its own. */
export type Start<Types extends GameTypes> = Types extends GameTypes
  ? {
      /** The game's name. */
      readonly variant: Types['state']['variant'];
      /** The complete rules, as `parseRules` gave them. */
      readonly rules: RulesOf<Types>;
      /** The players, who are all on square 0. */
      readonly players: Player[];
      /** Whose turn it is, which is player 1. */
      readonly current: PlayerId;
      /** The round, which is 1. */
      readonly round: number;
      /** The number of moves played, which is 0. */
      readonly moveNumber: number;
      /** An empty list of events. */
      readonly events: never[];
      /** The game is not over. */
      readonly outcome: null;
      /** The seeded generator, for shuffles. */
      readonly hidden: Record<'random', number[]>;
    }
  : never;

/** A game, as {@link defineVariant} describes it. */
export interface Variant<Types extends GameTypes> {
  /** Carries the game's types. It is never set. */
  readonly types?: Types;
  /** What `createGame` takes as `variant`. */
  readonly name: Types['state']['variant'];
  /**
   * The built-in game whose states it has, whatever it is called. A spread inherits it.
   * @internal
   */
  readonly family?: string;
  /**
   * The extensions that it is made of, for their words.
   * @internal
   */
  readonly extensions?: readonly {
    readonly name: string;
    readonly words?: object;
    readonly translations?: Readonly<Record<string, object>>;
  }[];
  /** The format of its saves, from 1. Raise it, and add to `migrate`, when the state changes. */
  readonly version: number;
  /** Checks partial rules and fills in the defaults. Complete rules must come out unchanged. */
  readonly parseRules:
    | Shape<RulesOf<Types>>
    | ((rules: Record<string, unknown>) => Either<RuleError<CoreErrorCode>, RulesOf<Types>>);
  /** Checks `position`. Without this shape, the game takes no position. */
  readonly positionShape?: Shape<Given<Types, 'position', never>>;
  /** Checks a saved state's own fields, before `validate` reads them. */
  readonly stateShape?:
    | Shape<unknown>
    | ((saved: Record<string, unknown>) => Either<RuleError, unknown>);
  /** The rule of each move. */
  readonly moves: MoveRules<Types>;
  /** Says how many players the game takes. The default is 1 to 8. */
  seats?(rules: RulesOf<Types>): Seats;
  /** Derives lookup tables, once for each set of rules. */
  tables?(rules: Types['state']['rules']): Given<Types, 'tables', undefined>;
  /** Builds the first state. No object may appear in it twice. */
  setup(start: Start<Types>, position?: Given<Types, 'position', never>): Types['state'];
  /** Lists the players that the game is waiting for, in turn order. The game is not over. */
  awaiting(view: ViewOf<Types>): PlayerId[];
  /**
   * Lists candidate moves, with the safest first. The engine drops those that `check` refuses, and
   * the first one that is left is the default move.
   */
  legalMoves(view: ViewOf<Types>, player: PlayerId, lookup: Lookup<Types>): Types['move'][];
  /** Ranks the players; see {@link rankPlayers}. */
  standings(view: ViewOf<Types>, lookup: Lookup<Types>): Standing[];
  /** What a viewer may know. The default is everything but `hidden`. `member` is one of a team. */
  view?(state: Types['state'], viewer: Viewer, member?: string): ViewOf<Types>;
  /** What a visitor would owe on a square. */
  rentFor?(
    view: ViewOf<Types>,
    square: number,
    lookup: Lookup<Types>,
    diceTotal?: number,
    visitor?: PlayerId,
  ): number;
  /**
   * Finds what makes a position or a save impossible: `refuse('overflow', 'The pan is too full.', 'pan')`.
   * The engine reports it under the field's whole path, with your code as `params.problem`.
   */
  validate?(state: Types['state'], lookup: Lookup<Types>): RuleError | undefined;
  /**
   * Turns a saved state of format `from` into one of format `from + 1`. If the state begins a
   * history, `moves` are the moves that will be played on it again.
   */
  migrate?(
    state: Record<string, unknown>,
    from: number,
    moves: readonly Move[],
  ): Record<string, unknown>;
  /** Moves that are worth making now, the best first. The built-in bots make the first legal one. */
  advise?(view: ViewOf<Types>, player: PlayerId): readonly Types['move'][];
  /** The game's own queries, which `createEngine` offers. Each takes a view first. */
  readonly queries?: Readonly<
    Record<string, { ask(view: GameView, ...rest: unknown[]): unknown }['ask']>
  >;
  /**
   * Simulation reports merge only if they have the same number here. The default is `version`.
   * @internal
   */
  readonly playVersion?: number;
  /**
   * Whether a bare state needs no migration. Without this, bare states are taken as they are.
   * @internal
   */
  isUpToDate?(view: GameView): boolean;
  /**
   * The rules that no save may lack, since a default would change its game in silence. A rule that
   * is added later stays off the list, and older saves take its default.
   * @internal
   */
  readonly savedRules?: readonly string[];
  /**
   * The rules that only `setup` reads, such as a bank of questions. A state does not keep them.
   * @internal
   */
  readonly setupOnlyRules?: readonly string[];
  /**
   * Finds rules that a new game may not have, though an earlier release's saves may.
   * @internal
   */
  newRulesFlaw?(rules: RulesOf<Types>): RuleError | undefined;
  /**
   * The fields of its own events, for a save's to be checked by. Given this, those of the events
   * that all games share are checked too.
   * @internal
   */
  eventFields?(references: References): EventFields;
  /**
   * Migrates each extension's data, which has a version of its own.
   * @internal
   */
  migrateExtensions?(state: Record<string, unknown>): Either<RuleError, Record<string, unknown>>;
  /** Shuffles the secrets again, using the newly seeded `state.hidden.random`. */
  reshuffle?(state: Draft<Types['state']>): void;
}

/** Any game's {@link Variant}. `Omit` makes the checker compare it member by member. */
export type AnyVariant = Omit<Variant<GameTypes>, never>;

/** The types that a variant's value carries. */
export type TypesOf<Game extends AnyVariant> = NonNullable<Game['types']>;

/** The types of a game that has been given another name. */
type Renamed<Types extends GameTypes, Name> = Extract<
  Omit<Types, 'state' | 'view'> & {
    state: Omit<Types['state'], 'variant'> & { readonly variant: Name };
    view: Omit<ViewOf<Types>, 'variant'> & { readonly variant: Name };
  },
  GameTypes
>;

/**
 * Describes a game, for `createEngine`, the simulator, the test kit and the multiplayer adapter.
 * The three built-in games are made with it.
 *
 * @example
 * ```ts
 * import { createEngine, defineVariant, starter } from 'board-rules';
 *
 * const soloStarter = defineVariant({ ...starter, seats: () => ({ min: 1, max: 1 }) });
 * const game = createEngine([soloStarter]).createGame({ variant: 'starter', rules: { steps: [1] } });
 * ```
 */
export function defineVariant<Types extends GameTypes>(variant: Variant<Types>): Variant<Types>;
/**
 * Describes a game that is spread from another one, and has a name of its own.
 *
 * @example
 * ```ts
 * import { classic, createEngine, defineVariant } from 'board-rules';
 *
 * const mine = defineVariant({ ...classic, name: 'mine' });
 * createEngine([mine]).createGame({ variant: 'mine' }).variant; // 'mine'
 * ```
 */
export function defineVariant<Types extends GameTypes, Name extends string>(
  variant: { readonly types?: Types; readonly name: Name } & NoInfer<Omit<Variant<Types>, 'name'>>,
): Variant<Renamed<Types, Name>>;
export function defineVariant(variant: object): object {
  return variant;
}
