import type { Either } from 'fp-ts/lib/Either.js';
import type { Seed } from '../kit/random.js';
import type { History } from '../storage/history.js';
import type { CoreErrorParams } from './error-params.js';
import type { GameState, Player } from './state.js';
import type { ErrorOf, GameTypes, Given } from './variant.js';

/** The names of some games. */
export type NameOf<Types extends GameTypes> = Types['state']['variant'];

/** The types of the game with a given name. */
export type Named<Types extends GameTypes, Name> = Types extends GameTypes
  ? NameOf<Types> extends Name
    ? Types
    : never
  : never;

/** The types of the game that a state or a view belongs to. */
export type TypesIn<Types extends GameTypes, View> = Named<Types, Given<View, 'variant', never>>;

/** The moves of the game that a state or a view belongs to. */
export type MoveIn<Types extends GameTypes, View> = TypesIn<Types, View>['move'];

/** A union with one member for each error code. A member has typed `params` if they are known. */
export type WithParams<Code, Params> = Code extends keyof Params
  ? Readonly<Record<'code', Code> & Record<'params', Params[Code]>>
  : Readonly<Record<'code', Code>>;

/** Why a move is refused. When you test its `code`, the compiler narrows its `params`. */
export type MoveError<Types extends GameTypes> = ErrorOf<Types> &
  WithParams<
    ErrorOf<Types>['code'],
    'params' extends keyof Types ? CoreErrorParams & Given<Types, 'params', never> : unknown
  >;

/** The state after a move, or the error that refused the move. */
export type MoveResult<Types extends GameTypes, State> = Either<
  MoveError<TypesIn<Types, State>>,
  State
>;

/** A state, or any error that its game can give. */
export type Result<Types extends GameTypes, State> = Either<ErrorOf<TypesIn<Types, State>>, State>;

/** The history of the game that a state belongs to. */
export type HistoryOf<Types extends GameTypes, State extends GameState> = History<
  State,
  MoveIn<Types, State>
>;

/** A game's setup, with its players given by name or by number. */
export interface Setup<Types extends GameTypes, Name = NameOf<Types>> {
  /** The name of the game to play. */
  readonly variant: Name;
  /** The players' names in turn order, or how many there are. */
  readonly players?: readonly string[] | number;
  /** Fixes all the dice and shuffles. Without a seed, the library draws 128 random bits. */
  readonly seed?: Seed;
  /** The rules that differ from the defaults. An unknown key is an error. */
  readonly rules?: Given<
    Named<Types, Name>,
    'rules',
    Partial<Named<Types, Name>['state']['rules']>
  >;
  /** Starts the game in the middle. The position must be possible under the rules. */
  readonly position?: Given<Named<Types, Name>, 'position', never>;
}

/** What `createGame` takes. */
export interface NewGame<Types extends GameTypes, Name = NameOf<Types>>
  extends Omit<Setup<Types, Name>, 'players'> {
  /** The number of players, or a list of them in turn order. Each is a name or `{ name, meta }`. */
  readonly players?: readonly (string | Pick<Player, 'name' | 'meta'>)[] | number;
}
