import * as v from 'valibot';
import type { Json } from '../../../core/model/json.js';
import { asMessage, listOf, seedShape, wholeNumber } from '../../../core/model/shape.js';
import { problem } from '../../../core/words/problems.js';
import type { CodeProblem } from '../model/code-problem.js';
import { quizProblem } from '../words/problems.js';
import { MAX_GENERATED_VALUES, recipeShape, sizeOf } from './recipe-shape.js';
import { allDifferent, toleranceShape } from './shared-fields.js';

/** In characters: a whole problem as JSON, and one program. */
const [MAX_LENGTH, MAX_PROGRAM_LENGTH] = [200_000, 20_000];
const [MAX_TESTS, MAX_GENERATED_TESTS] = [200, 20];

/** The value has been through `copyIn` or `JSON.parse`, so it is JSON if it is there. */
const jsonShape = () =>
  v.custom<Json>((value) => value !== undefined, asMessage(problem('missing')));

const identifierShape = () =>
  v.pipe(
    v.string(),
    v.maxLength(100),
    v.regex(/^[A-Za-z_]\w*$/, asMessage(quizProblem('not-an-identifier'))),
  );

const programsShape = () =>
  v.record(identifierShape(), v.pipe(v.string(), v.maxLength(MAX_PROGRAM_LENGTH)));

function generatedShape() {
  const test = v.strictObject({
    seed: seedShape(),
    args: v.pipe(
      v.array(recipeShape()),
      v.check(
        (args) => sizeOf(args) <= MAX_GENERATED_VALUES,
        asMessage(quizProblem('generates-too-much'), { limit: MAX_GENERATED_VALUES }),
      ),
    ),
    expected: v.optional(jsonShape()),
  });
  return v.pipe(
    v.strictObject({
      tests: listOf(test, 1, MAX_GENERATED_TESTS),
      solution: v.optional(programsShape()),
      timeLimit: v.optional(wholeNumber(1, 60_000)),
    }),
    v.check(
      ({ tests, solution = {} }) =>
        Object.keys(solution).length > 0 || tests.every(({ expected }) => expected !== undefined),
      asMessage(quizProblem('needs-expected')),
    ),
  );
}

/** What the players see of a problem may have no tests, so `fewestTests` can be 0. */
export function codeShape(fewestTests = 1): v.GenericSchema<CodeProblem> {
  const test = v.strictObject({
    args: v.array(jsonShape()),
    expected: jsonShape(),
    hidden: v.optional(v.boolean()),
  });
  const fit = (parameters: readonly string[], tests: readonly { args: unknown[] }[] = []) =>
    tests.every(({ args }) => args.length === parameters.length);
  const misfit = asMessage(quizProblem('argument-count'));
  return v.pipe(
    v.strictObject({
      name: identifierShape(),
      parameters: v.pipe(
        listOf(identifierShape(), 0, 20),
        v.check(allDifferent, asMessage(quizProblem('repeats'))),
      ),
      tests: listOf(test, fewestTests, MAX_TESTS),
      generated: v.optional(generatedShape()),
      starter: v.optional(programsShape()),
      anyOrder: v.optional(v.boolean()),
      tolerance: toleranceShape(),
    }),
    v.forward(
      v.check(({ parameters, tests }) => fit(parameters, tests), misfit),
      ['tests'],
    ),
    v.forward(
      v.check(({ parameters, generated }) => fit(parameters, generated?.tests), misfit),
      ['generated', 'tests'],
    ),
    v.check(
      (code) => JSON.stringify(code).length <= MAX_LENGTH,
      asMessage(quizProblem('json-too-long'), { limit: MAX_LENGTH }),
    ),
  );
}
