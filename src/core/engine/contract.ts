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

/** The library's functions for a list of games. Every function that takes a view also takes a state. */
export interface Engine<Types extends GameTypes> {
  /**
   * Starts a game, and returns its first state.
   *
   * @param setup - The `variant` to play. It may also give the `players`, a `seed`, the `rules`
   * that differ from the defaults, and a `position` to start from.
   * @throws A {@link BoardRulesError} that names the wrong field, if the setup is invalid.
   * @example
   * ```ts
   * import { createGame } from 'board-rules';
   *
   * const game = createGame({ variant: 'classic', players: ['Ada', 'Bo'], rules: { edition: 'us' } });
   * ```
   */
  createGame<Name extends NameOf<Types>>(setup: NewGame<Types, Name>): Named<Types, Name>['state'];

  /**
   * Plays a move. It returns an error for any value that is not a legal move, and does not throw.
   *
   * @param state - The game before the move. It is not changed.
   * @param move - The type of `move` depends on the game: `ClassicMove`, `QuizMove` or
   * `StarterMove`.
   * @returns An `Either` that has the error in `left`, or else the next state in `right`.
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
   * Does the same as `applyMove`, but takes the state last, for use in fp-ts's `pipe`.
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
   * Plays a move that arrived over a network. If the player chose the move in a situation that has
   * since changed, the move gets the error `stale-move`. This stops repeated and late moves. Two
   * players who are asked at the same time, such as bidders, do not make each other's moves stale.
   *
   * @param served - `{ game }` for the first move, and then the result of the last call.
   * @param move - The move that the player sent.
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
   * Puts the current player on a square in place of a roll, and applies that square's effect, such
   * as rent or an offer to buy. Use it if your app moves the tokens itself.
   *
   * @param state - A game that is waiting for this player to roll or to advance. It is not changed.
   * @param arrival - The `player`, their new `square`, and any `diceTotal` and `passedGo`.
   * @returns The error or the next state, as `applyMove` does.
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
   * Makes a player pay the rent of a square to its owner. This can lead to a debt, as any rent can.
   * No token moves, and the turn does not pass.
   *
   * @param state - A game that is waiting for an ordinary roll, an advance or `endTurn`. It is not
   * changed.
   * @param visit - The `player` who pays, and the number of the `square`. A utility also needs the
   * `diceTotal`.
   * @returns The error or the next state, as `applyMove` does.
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
   * Returns the rent that a visitor would owe on a square. It is 0 if the square has no owner, or
   * earns nothing.
   *
   * @param diceTotal - The total of the dice. Only a utility needs it.
   * @param visitor - The player who would pay. It matters only if an extension makes the rent
   * depend on the visitor. The default is the next player to move who does not own the square.
   * @throws If the square is not on the board, or if it is a utility and `diceTotal` is missing.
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
   * Returns the error that a move would get, or `undefined` if the move is legal. It does not play
   * the move.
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
   * Lists moves that a player can make now. `applyMove` accepts each of them as it is. A move with
   * many possible values is listed by an example, such as the lowest bid. Trade offers and typed
   * answers are not listed.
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
   * Lists the players that the game is waiting for, in turn order, with 0 for the host. The list is
   * empty only when the game is over.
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
   * Returns a safe move that lets the game continue. Play it for a player who is absent or out of time.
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
   * Ranks the players, with the leader first. When the game is over, the winners come first.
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
   * Writes a whole game as JSON text. The text includes the secrets, so do not send it to a player.
   *
   * @throws `too-large` or `too-deep` if the text would be too large or too deeply nested for
   * `loadGame`.
   * @example
   * ```ts
   * import { createGame, saveGame } from 'board-rules';
   *
   * const text = saveGame(createGame({ variant: 'classic' }));
   * ```
   */
  saveGame(state: Types['state']): string;

  /**
   * Reads a text that `saveGame` wrote. It returns an error if the save is damaged, describes an
   * impossible game, or has a newer format than this library reads.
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
   * Makes a reducer for `useReducer` and Redux. Its state is `{ game, error }`, and its actions are
   * moves.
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
   * Rebuilds a game from its setup and its moves. If a move is refused, the error says which one.
   *
   * @throws If the setup is invalid, as `createGame` does, or if it has no seed.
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
   * Starts a history, which records moves for undo and redo. It can start from any state.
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
   * Plays a move and adds it to the history. Any moves that were undone are discarded.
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
   * Goes to the state after the first `cursor` moves. The history keeps all its moves.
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
   * Writes a history as JSON text, including the undone moves and the secrets. It throws the same
   * errors as `saveGame`.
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
   * Reads a text that `saveHistory` wrote, and checks every move in it.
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
