import type { Either } from 'fp-ts/lib/Either.js';
import type { Arrival, Visit } from '../kit/arrivals.js';
import type { CoreErrorCode, RuleError } from '../model/errors.js';
import type {
  HistoryOf,
  MoveError,
  MoveIn,
  MoveResult,
  Named,
  NameOf,
  NewGame,
  Result,
  TypesIn,
} from '../model/narrowing.js';
import type { PlayerId, Standing, Viewer } from '../model/state.js';
import type { ErrorOf, GameTypes, RulesOf, ViewOf } from '../model/variant.js';
import type { History } from '../storage/history.js';
import type { NamedReducer, Reducer } from './reducer.js';
import type { ServerGame } from './submit.js';

/** The library's functions for some games. Whatever takes a view takes a state too. */
export interface Engine<Types extends GameTypes> {
  /**
   * Starts a game.
   *
   * @throws A {@link BoardRulesError} that names the field at fault.
   * @example
   * ```ts
   * import { createGame } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', players: ['Ada', 'Bo'], rules: { edition: 'us' } });
   * ```
   */
  createGame<Name extends NameOf<Types>>(setup: NewGame<Types, Name>): Named<Types, Name>['state'];

  /**
   * Plays a move. Any value that is not a legal move gets an error, never a throw.
   *
   * A move is a `ClassicMove`, a `QuizMove` or a `StarterMove`, as its game is.
   *
   * @example
   * ```ts
   * import { applyMove, createGame, isLeft } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * const result = applyMove(game, { type: 'roll', player: 1 });
   * console.log(isLeft(result) ? result.left.message : result.right.events);
   * ```
   */
  applyMove<State extends Types['state']>(
    state: State,
    move: MoveIn<Types, State>,
  ): MoveResult<Types, State>;

  /**
   * `applyMove` with the state last, for fp-ts's `pipe`.
   *
   * @example
   * ```ts
   * import { createGame, unwrap, withMove } from 'board-rules';
   * import { flatMap } from 'fp-ts/lib/Either.js';
   * import { pipe } from 'fp-ts/lib/function.js';
   *
   * const result = pipe(
   *   createGame({ variant: 'starter' }),
   *   withMove({ type: 'advance', player: 1 }),
   *   flatMap(withMove({ type: 'advance', player: 2 })),
   * );
   * unwrap(result).round; // 2
   * ```
   */
  withMove<State extends Types['state']>(
    move: MoveIn<Types, State>,
  ): (state: State) => MoveResult<Types, State>;

  /**
   * Plays a move that came over a network, unless the situation that it was made for has gone: a
   * repeated or late move gets `stale-move`. Moves that only cross, as two bids do, both count.
   *
   * @param seen - The `moveNumber` of the view in which the player chose the move.
   * @example
   * ```ts
   * import { createGame, isLeft, submitMove, unwrap } from 'board-rules';
   *
   * const skip = { type: 'skipTurn', player: 0 } as const;
   * const once = unwrap(submitMove({ game: createGame({ variant: 'quiz' }) }, skip, 0));
   * const twice = submitMove(once, skip, 0);
   * isLeft(twice) && twice.left.code; // 'stale-move'
   * ```
   */
  submitMove<State extends Types['state']>(
    served: ServerGame<State>,
    move: MoveIn<Types, State>,
    seen: number,
  ): Either<MoveError<TypesIn<Types, State>>, ServerGame<State>>;

  /**
   * The player who is due to move arrives on a square in place of rolling, and it is settled,
   * rent included. It is for apps that move tokens themselves.
   *
   * @example
   * ```ts
   * import { createGame, resolveSquare, unwrap } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * unwrap(resolveSquare(game, { player: 1, square: 39 })).phase; // { type: 'buy', square: 39 }
   * ```
   */
  resolveSquare<State extends Types['state']>(
    state: State,
    arrival: Arrival,
  ): MoveResult<Types, State>;

  /**
   * A player pays a square's owner what is due there, with all that follows. Nobody moves, and the
   * turn stays. It is allowed only while an ordinary roll, advance or `endTurn` is awaited.
   *
   * @example
   * ```ts
   * import { chargeRent, createGame, playerOf, unwrap } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', position: { squares: { 39: { owner: 2 } } } });
   * playerOf(unwrap(chargeRent(game, { player: 1, square: 39 })), 1).cash; // 1450
   * ```
   */
  chargeRent<State extends Types['state']>(state: State, visit: Visit): MoveResult<Types, State>;

  /**
   * What a visitor would owe on a square: 0 if it is unowned or earns nothing.
   *
   * @param visitor - For a rent that an extension makes depend on who pays. The default is the
   * next player to move who does not own the square.
   * @throws For a square off the board, and for a utility without `diceTotal`.
   * @example
   * ```ts
   * import { createGame, rentFor } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', position: { squares: { 12: { owner: 2 } } } });
   * rentFor(game, 12, 7); // 28
   * ```
   */
  rentFor(view: ViewOf<Types>, square: number, diceTotal?: number, visitor?: PlayerId): number;

  /**
   * Says why a move would be refused, without playing it.
   *
   * @example
   * ```ts
   * import { checkMove, createGame } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * checkMove(game, { type: 'roll', player: 2 })?.code; // 'not-your-turn'
   * ```
   */
  checkMove<View extends ViewOf<Types>>(
    view: View,
    move: MoveIn<Types, View>,
  ): MoveError<TypesIn<Types, View>> | undefined;

  /**
   * The moves that `applyMove` accepts from a player as they are. Open-ended ones appear by example
   * (the lowest bid) or not at all (trade offers, typed answers).
   *
   * @example
   * ```ts
   * import { createGame, legalMoves } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * legalMoves(game, 1).map((move) => move.type); // ['roll', 'resign']
   * ```
   */
  legalMoves<View extends ViewOf<Types>>(view: View, player: PlayerId): MoveIn<Types, View>[];

  /**
   * Whom the game is waiting for, in turn order, with 0 for the host. Empty only when it is over.
   *
   * @example
   * ```ts
   * import { awaiting, createGame } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * awaiting(game); // [1]
   * ```
   */
  awaiting(view: ViewOf<Types>): PlayerId[];

  /**
   * A safe move that gets the game on, for timeouts and absent players.
   *
   * @returns `undefined` if the game is not waiting for that player.
   * @example
   * ```ts
   * import { createGame, defaultMove } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * defaultMove(game, 1); // { type: 'roll', player: 1 }
   * ```
   */
  defaultMove<View extends ViewOf<Types>>(
    view: View,
    player: PlayerId,
  ): MoveIn<Types, View> | undefined;

  /**
   * What a viewer may know: no generator, deck order or unasked question. `{ member }` gives the view
   * of one member of a team.
   *
   * @example
   * ```ts
   * import { createGame, viewFor } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * 'hidden' in viewFor(game, 'spectator'); // false
   * ```
   */
  viewFor<State extends Types['state']>(
    state: State,
    viewer: Viewer | { readonly member: string },
  ): ViewOf<TypesIn<Types, State>>;

  /**
   * The players, ranked.
   *
   * @example
   * ```ts
   * import { createGame, standings } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', seed: 42 });
   * standings(game)[0]; // { player: 1, name: 'Player 1', rank: 1, score: 1500 }
   * ```
   */
  standings(view: ViewOf<Types>): Standing[];

  /**
   * Checks rules that come from a file or a form, and fills in the defaults.
   *
   * @param rules - An object, or its JSON text.
   * @example
   * ```ts
   * import { isLeft, parseRules } from 'board-rules';
   *
   * const rules = parseRules('classic', '{ "salry": 400 }');
   * if (isLeft(rules)) console.log(rules.left.message); // rules.salry is not a known field.
   * ```
   */
  parseRules<Name extends NameOf<Types>>(
    variant: Name,
    rules: unknown,
  ): Either<RuleError<CoreErrorCode>, RulesOf<Named<Types, Name>>>;

  /**
   * Writes a whole game, secrets included, as JSON text.
   *
   * @throws `too-large` or `too-deep` for a text that `loadGame` would refuse as such.
   * @example
   * ```ts
   * import { createGame, saveGame } from 'board-rules';
   *
   * const text = saveGame(createGame({ variant: 'classic' }));
   * ```
   */
  saveGame(state: Types['state']): string;

  /**
   * Reads what `saveGame` wrote. A damaged, impossible or newer save gets an error.
   *
   * @example
   * ```ts
   * import { createGame, loadGame, saveGame, unwrap } from 'board-rules';
   *
   * const game = unwrap(loadGame(saveGame(createGame({ variant: 'classic' }))));
   * if (game.variant === 'classic') console.log(game.players[0].cash);
   * ```
   */
  loadGame(text: string): Either<RuleError<CoreErrorCode>, Types['state']>;

  /**
   * Makes a reducer over `{ game, error }` for `useReducer` and Redux.
   *
   * @example
   * ```ts
   * import { createGame, createReducer } from 'board-rules';
   *
   * const reducer = createReducer(createGame({ variant: 'starter' }));
   * const { game, error } = reducer(undefined, { type: 'advance', player: 1 });
   * ```
   */
  createReducer<State extends Types['state']>(
    initial: State,
  ): Reducer<State, MoveIn<Types, State>, ErrorOf<TypesIn<Types, State>>>;

  /**
   * Makes a reducer that plays only the moves addressed to it, for a store with several games.
   *
   * @example
   * ```ts
   * import { createGame, createNamedReducer } from 'board-rules';
   *
   * const left = createNamedReducer(createGame({ variant: 'starter' }), 'left');
   * left(undefined, left.action({ type: 'advance', player: 1 })).game.current; // 2
   * ```
   */
  createNamedReducer<State extends Types['state']>(
    initial: State,
    name: string,
  ): NamedReducer<State, MoveIn<Types, State>, ErrorOf<TypesIn<Types, State>>>;

  /**
   * Rebuilds a game from its setup and its moves, or names the first move refused.
   *
   * @throws For a bad setup, as `createGame` does, and for one without a seed.
   * @example
   * ```ts
   * import { replay, unwrap } from 'board-rules';
   *
   * const game = unwrap(replay({ variant: 'classic', seed: 42 }, [{ type: 'roll', player: 1 }]));
   * ```
   */
  replay<Name extends NameOf<Types>>(
    setup: NewGame<Types, Name>,
    moves: readonly Named<Types, Name>['move'][],
  ): Result<Types, Named<Types, Name>['state']>;

  /**
   * Starts a history at any state.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, recordMove, undo, unwrap } from 'board-rules';
   *
   * const start = createHistory(createGame({ variant: 'starter' }));
   * const played = unwrap(recordMove(start, { type: 'advance', player: 1 }));
   * undo(played).present.moveNumber; // 0
   * ```
   */
  createHistory<State extends Types['state']>(initial: State): HistoryOf<Types, State>;

  /**
   * Plays a move and records it, in place of any that were undone.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, recordMove, unwrap } from 'board-rules';
   *
   * const start = createHistory(createGame({ variant: 'starter' }));
   * unwrap(recordMove(start, { type: 'advance', player: 1 })).cursor; // 1
   * ```
   */
  recordMove<State extends Types['state']>(
    history: History<State>,
    move: MoveIn<Types, State>,
  ): Either<MoveError<TypesIn<Types, State>>, HistoryOf<Types, State>>;

  /**
   * Takes back the last move, if there is one.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, recordMove, undo, unwrap } from 'board-rules';
   *
   * const start = createHistory(createGame({ variant: 'starter' }));
   * const played = unwrap(recordMove(start, { type: 'advance', player: 1 }));
   * undo(played).present.current; // 1
   * ```
   */
  undo<Kept extends History<Types['state']>>(history: Kept): Kept;

  /**
   * Plays the next undone move again, if there is one.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, recordMove, redo, undo, unwrap } from 'board-rules';
   *
   * const start = createHistory(createGame({ variant: 'starter' }));
   * const played = unwrap(recordMove(start, { type: 'advance', player: 1 }));
   * redo(undo(played)).present.current; // 2
   * ```
   */
  redo<Kept extends History<Types['state']>>(history: Kept): Kept;

  /**
   * Goes to the state after `cursor` moves, keeping them all.
   *
   * @throws `out-of-range` unless `cursor` is from 0 to `moves.length`.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, jumpTo, recordMove, unwrap } from 'board-rules';
   *
   * const start = createHistory(createGame({ variant: 'starter' }));
   * const played = unwrap(recordMove(start, { type: 'advance', player: 1 }));
   * jumpTo(played, 0).moves.length; // 1
   * ```
   */
  jumpTo<Kept extends History<Types['state']>>(history: Kept, cursor: number): Kept;

  /**
   * Writes a history, undone moves and secrets included, as JSON text. It throws as `saveGame` does.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, saveHistory } from 'board-rules';
   *
   * const text = saveHistory(createHistory(createGame({ variant: 'classic' })));
   * ```
   */
  saveHistory(history: History<Types['state']>): string;

  /**
   * Reads what `saveHistory` wrote, checking every move.
   *
   * @example
   * ```ts
   * import { createGame, createHistory, loadHistory, saveHistory, unwrap } from 'board-rules';
   *
   * const start = createHistory(createGame({ variant: 'starter' }));
   * unwrap(loadHistory(saveHistory(start))).cursor; // 0
   * ```
   */
  loadHistory(text: string): Either<ErrorOf<Types>, HistoryOf<Types, Types['state']>>;
}
