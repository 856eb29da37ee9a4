import * as v from 'valibot';
import { isRecord } from '../../../core/model/json.js';
import { asMessage, wholeNumber } from '../../../core/model/shape.js';
import { problem } from '../../../core/words/problems.js';
import type { Recipe } from '../model/code-problem.js';
import { quizProblem } from '../words/problems.js';

/** How many numbers, characters and lists the arguments of one generated test may hold. */
export const MAX_GENERATED_VALUES = 1_000_000;

/** A deeper tree would overflow a browser's stack while it is written as JSON. */
const MAX_STEM = 500;

/** An upper bound on how many values a recipe makes, found without making them. */
export function sizeOf(recipe: Recipe): number {
  if (typeof recipe === 'string') return 1 + recipe.length;
  if (typeof recipe !== 'object' || recipe === null || 'int' in recipe) return 1;
  if ('list' in recipe) return 1 + recipe.list * sizeOf(recipe.of);
  if ('text' in recipe) return 1 + recipe.text;
  if ('shuffle' in recipe) return sizeOf(recipe.shuffle);
  if ('graph' in recipe) return 1 + recipe.edges * (3 + sizeOf(recipe.weight ?? null));
  if ('tree' in recipe) return 1 + recipe.tree * (2 + sizeOf(recipe.of));
  if ('length' in recipe) return recipe.reduce((sum: number, item) => sum + sizeOf(item), 1);
  return sizeOf(recipe.join);
}

/** Whether a recipe makes a list, a text or something else. */
function kindOf(recipe: Recipe): 'list' | 'text' | 'other' {
  if (typeof recipe === 'string') return 'text';
  if (typeof recipe !== 'object' || recipe === null) return 'other';
  if ('int' in recipe || 'tree' in recipe) return 'other';
  if ('text' in recipe) return 'text';
  return 'length' in recipe || !('join' in recipe) ? 'list' : kindOf(recipe.join[0]);
}

export function recipeShape(): v.GenericSchema<Recipe> {
  const recipe: v.GenericSchema<Recipe> = v.lazy(shapeFor);
  const size = (min = 0) => wholeNumber(min, MAX_GENERATED_VALUES);
  const bound = wholeNumber(-1e15, 1e15);
  const list = v.array(recipe);
  const plain = v.union([v.null(), v.boolean(), v.number(), v.string()]);
  const byKeyword: Record<string, v.GenericSchema<Recipe>> = {
    int: v.strictObject({
      int: v.pipe(
        v.strictTuple([bound, bound]),
        v.check(([min, max]) => min <= max, asMessage(quizProblem('range-order'))),
      ),
      step: v.optional(wholeNumber(-1e9, 1e9)),
    }),
    list: v.strictObject({ list: size(), of: recipe }),
    text: v.strictObject({ text: size(), of: v.pipe(v.string(), v.minLength(1)) }),
    join: v.strictObject({
      join: v.pipe(
        list,
        v.minLength(1),
        v.check(
          (parts) => ['list', 'text'].some((kind) => parts.every((part) => kindOf(part) === kind)),
          asMessage(quizProblem('mixed-parts')),
        ),
      ),
    }),
    shuffle: v.strictObject({
      shuffle: v.pipe(
        recipe,
        v.check((items) => kindOf(items) === 'list', asMessage(problem('not-a-list'))),
      ),
    }),
    graph: v.pipe(
      v.strictObject({
        graph: size(2),
        edges: size(),
        reach: v.optional(size(1)),
        weight: v.optional(recipe),
      }),
      v.check(({ graph, edges }) => edges >= graph - 1, asMessage(quizProblem('too-few-edges'))),
    ),
    tree: v.strictObject({ tree: size(), of: recipe, stem: v.optional(wholeNumber(0, MAX_STEM)) }),
  };
  const keywords = Object.keys(byKeyword);
  const anyRecipe = v.union(
    [plain, list, ...Object.values(byKeyword)],
    asMessage(quizProblem('needs-one-field'), { fields: keywords.join(', ') }),
  );

  /** A union cannot say which field of a recipe is wrong, so the recipe's keyword picks its shape. */
  function shapeFor(input: unknown): v.GenericSchema<Recipe> {
    if (Array.isArray(input)) return list;
    const keyword = isRecord(input) && keywords.find((word) => word in input);
    return keyword ? byKeyword[keyword] : anyRecipe;
  }
  return recipe;
}
