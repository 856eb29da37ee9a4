import { BoardRulesError, type RuleError, unwrap } from '../../core/model/errors.js';
import { clone } from '../../core/model/json.js';
import type { Setup } from '../../core/model/narrowing.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import type { Move } from '../../core/model/state.js';
import type { GameTypes } from '../../core/model/variant.js';
import type { GameChoice, SimulationOptions, TypesFor } from './options.js';
import { planOf } from './plan.js';
import { playGame, seedOf, tallyFor } from './run.js';

/** One simulated game, move by move. */
export interface GameRecord<Types extends GameTypes> {
  /** What `createGame` and `replay` take to begin it. */
  readonly setup: Setup<Types>;
  /** Its moves, for `applyMove` or `replay`. */
  readonly moves: readonly Types['move'][];
  /** Who sat where: in turn order, each player's index in `bots`. */
  readonly seats: readonly number[];
  /** What stopped the simulation in this game, if anything did. `moves` then leads up to it. */
  readonly error: RuleError | null;
}

/**
 * Plays one game of a simulation again, and gives it as a setup and moves.
 *
 * @param options - Those that `simulate` was given. Their callbacks are not called.
 * @param game - Its number, as in `onGame` or in an error.
 * @example
 * ```ts
 * import { replay, unwrap } from 'board-rules';
 * import { transcribeGame } from 'board-rules/sim';
 *
 * const options = { variant: 'classic', bots: ['trader', 'trader'], games: 99, seed: 1 } as const;
 * const { setup, moves } = transcribeGame(options, 42);
 * console.log(unwrap(replay(setup, moves)).outcome);
 * ```
 */
export function transcribeGame<Game extends GameChoice>(
  options: SimulationOptions<TypesFor<NoInfer<Game>>, Game>,
  game: number,
): GameRecord<TypesFor<Game>>;
export function transcribeGame(
  options: Partial<Record<'rules' | 'position', unknown>>,
  number: number,
): Record<keyof GameRecord<GameTypes>, unknown> {
  const plan = { ...planOf(options), onEvent: undefined };
  const game = unwrap(parseShape(wholeNumber(), number, 'invalid-options', 'game'));
  const { rules, position } = options;
  const setup = {
    variant: plan.setup.variant,
    players: plan.bots.length,
    seed: seedOf(plan, game),
    ...(rules === undefined ? {} : { rules: clone(rules) }),
    ...(position === undefined ? {} : { position: clone(position) }),
  };
  const moves: Move[] = [];
  const record = { setup, moves, seats: plan.seatsIn(game) };
  try {
    playGame(plan, game, tallyFor(plan), (move) => moves.push(clone(move)));
    return { ...record, error: null };
  } catch (error) {
    if (!(error instanceof BoardRulesError)) throw error;
    return { ...record, error: { code: error.code, message: error.message } };
  }
}
