import * as fc from 'fast-check';
import * as v from 'valibot';
import { randomInt, seedRandom } from '../core/kit/random.js';
import { BoardRulesError, refuseField, unwrap } from '../core/model/errors.js';
import { parseShape, wholeNumber } from '../core/model/shape.js';
import type { AnyVariant, GameTypes } from '../core/model/variant.js';
import { CHECKS } from './checks/index.js';
import { sampleJunk } from './checks/junk.js';
import { Coverage } from './coverage.js';
import { playGame, type Run } from './game.js';
import type { ConformanceOptions, ConformanceReport, GameHints } from './types.js';

/** Each try at a simpler setup plays a whole game. */
const MAX_SHRINKS = 40;

function limitsOf(variant: AnyVariant, options: ConformanceOptions<GameTypes>) {
  const callback = v.optional(v.function());
  const weight = v.pipe(v.number(), v.finite(), v.minValue(0));
  const shape = v.strictObject({
    seed: v.optional(wholeNumber(-(2 ** 31), 2 ** 31 - 1), 1),
    moves: v.optional(wholeNumber(1), 1000),
    movesPerGame: v.optional(wholeNumber(1), 500),
    auditEvery: v.optional(wholeNumber(1), 1),
    skip: v.optional(v.array(v.picklist(CHECKS.map(({ name }) => name))), []),
    setups: v.optional(
      v.custom(
        (it) =>
          Array.isArray(it) ? it.length > 0 : v.is(v.object({ generate: v.function() }), it),
        'must be a list of one or more setups, or a fast-check arbitrary',
      ),
    ),
    invariants: v.optional(v.array(v.object({ name: v.string(), check: v.function() }))),
    weights: v.optional(v.record(v.picklist(Object.keys(variant.moves)), v.optional(weight))),
    balance: v.optional(v.string()),
    maxGrowth: v.optional(wholeNumber()),
    extraMoves: callback,
    mayKnow: callback,
  });
  return unwrap(parseShape(shape, options, 'invalid-options', 'options'));
}

/** The caller's hints add to the library's own for a built-in game. */
function combine(own: GameHints<GameTypes>, given: GameHints<GameTypes>): GameHints<GameTypes> {
  const both = [own, given];
  return {
    invariants: both.flatMap(({ invariants }) => invariants ?? []),
    weights: { ...own.weights, ...given.weights },
    balance: given.balance ?? own.balance,
    maxGrowth: given.maxGrowth ?? own.maxGrowth,
    extraMoves: (...on) => [
      ...(own.extraMoves?.(...on) ?? []),
      ...(given.extraMoves?.(...on) ?? []),
    ],
    mayKnow: (...on) => both.flatMap((hints) => hints.mayKnow?.(...on) ?? []),
  };
}

export function runConformance(
  variant: AnyVariant,
  own: GameHints<GameTypes>,
  options: ConformanceOptions<GameTypes>,
): ConformanceReport {
  const { seed, moves, movesPerGame, auditEvery, skip } = limitsOf(variant, options);
  const { setups = [{}] } = options;
  const coverage = new Coverage(auditEvery);
  const run: Run = {
    variant,
    hints: combine(own, options),
    checks: CHECKS.filter(({ name }) => !skip.includes(name)),
    seed,
    movesPerGame,
    junk: sampleJunk(seed),
    coverage,
  };
  const anySetup = 'generate' in setups ? setups : fc.constantFrom(...setups);
  const property = fc.property(
    fc.limitShrink(fc.noBias(anySetup), MAX_SHRINKS),
    fc.noShrink(fc.noBias(fc.nat())),
    (setup, gameSeed) => playGame(run, { ...setup, variant: variant.name, seed: gameSeed }),
  );

  // A game at a time, since nobody knows beforehand how many games the moves will fill.
  const seeds = seedRandom(seed);
  for (let game = 1; coverage.moves < moves; game++) {
    const result = fc.check(property, { seed: randomInt(seeds, 2 ** 31), numRuns: 1 });
    if (result.failed) throw result.errorInstance;
    if (game > moves) {
      throw new BoardRulesError(refuseField('invalid-options', 'options.setups', 'allow no move'));
    }
  }
  return coverage.report();
}
