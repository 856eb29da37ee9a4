import { lookupFor } from '../core/engine/lookup.js';
import { applyMove } from '../core/engine/moves.js';
import { legalMoves } from '../core/engine/queries.js';
import { createGame } from '../core/engine/setup.js';
import { randomInt, seedRandom } from '../core/kit/random.js';
import { unwrap } from '../core/model/errors.js';
import type { GameState, Move, PlayerId } from '../core/model/state.js';
import type { AnyVariant, GameTypes } from '../core/model/variant.js';
import type { NamedCheck } from './checks/index.js';
import { createChooser } from './chooser.js';
import type { Coverage } from './coverage.js';
import { ConformanceError, type Counterexample } from './failure.js';
import type { Check, Complaint, Trial } from './trial.js';
import type { Draw, GameHints } from './types.js';

/** What the games of one run share. */
export interface Run {
  readonly variant: AnyVariant;
  readonly hints: GameHints<GameTypes>;
  readonly checks: readonly NamedCheck[];
  readonly seed: number;
  readonly movesPerGame: number;
  readonly junk: readonly unknown[];
  readonly coverage: Coverage;
}

type Watcher = ReturnType<Check> & { readonly name: string; readonly slow?: boolean };

function drawFrom(seed: string): Draw {
  const random = seedRandom(seed);
  return (bound) => randomInt(random, bound);
}

function legalMovesOnce(variant: AnyVariant): Trial['legalMoves'] {
  let inHand: GameState | undefined;
  let lists: Move[][] = [];
  return (state: GameState, player: PlayerId) => {
    if (state !== inHand) [inHand, lists] = [state, []];
    lists[player] ??= legalMoves(variant, state, player);
    return lists[player];
  };
}

function watchersOf({ checks, hints }: Run, trial: Trial): Watcher[] {
  const lookup = lookupFor(trial.variant, trial.first);
  const own = (hints.invariants ?? []).map(
    (invariant): Watcher => ({
      name: invariant.name,
      step: (step) => invariant.check(step, lookup),
    }),
  );
  return [...own, ...checks.map(({ name, slow, check }) => ({ name, slow, ...check(trial) }))];
}

/** Plays one game at random, and throws a {@link ConformanceError} at the first complaint. */
export function playGame(run: Run, setup: Counterexample['setup'] & Trial['setup']): void {
  const { variant, hints, junk, seed, coverage, movesPerGame } = run;
  const first = createGame(variant, setup);
  const moves: Move[] = [];
  const draw = drawFrom(`checks ${setup.seed}`);
  const trial = {
    variant,
    hints,
    setup,
    first,
    moves,
    junk,
    draw,
    legalMoves: legalMovesOnce(variant),
  };
  const choose = createChooser(trial, drawFrom(`moves ${setup.seed}`));

  function attempt<Result>(check: string, act: () => Result): Result {
    try {
      return act();
    } catch (cause) {
      throw new ConformanceError(`It throws ${cause}`, { check, seed, setup, moves }, { cause });
    }
  }

  function consult(watchers: readonly Watcher[], ask: (watcher: Watcher) => Complaint): void {
    for (const watcher of watchers) {
      const check = watcher.name;
      const complaint = attempt(check, () => ask(watcher));
      if (complaint) throw new ConformanceError(complaint, { check, seed, setup, moves });
    }
  }

  const all = attempt('play', () => watchersOf(run, trial));
  const quick = all.filter(({ slow }) => !slow);
  let state = first;
  consult(coverage.isDue('start') ? all : quick, (watcher) => watcher.state?.(first));
  while (!state.outcome && moves.length < movesPerGame) {
    const before = state;
    const move = attempt('play', () => choose(before));
    if (!move) break;
    moves.push(move);
    state = attempt('play', () => unwrap(applyMove(variant, before, move)));
    const step = { before, move, after: state };
    const audit = coverage.countMove(step);
    consult(
      audit ? all : quick,
      (watcher) => watcher.step?.(step, audit) ?? watcher.state?.(step.after),
    );
  }
  consult(all, (watcher) => watcher.end?.(state));
  coverage.countGame(state);
}
