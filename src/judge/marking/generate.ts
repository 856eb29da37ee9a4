// Problems store the results of their generated tests. So a released seed and recipe must always
// give the same arguments, and the order of the random draws in this file must never change.
import { randomInt, seedRandom, shuffle } from '../../core/kit/random.js';
import type { Json } from '../../core/model/json.js';
import type { GeneratedTest, Recipe } from '../../games/quiz/model/code-problem.js';

type RecipeWith<Keyword extends string> = Extract<Recipe, Record<Keyword, number>>;

const times = <Item>(length: number, make: (position: number) => Item) =>
  Array.from({ length }, (_, position) => make(position));

/** One draw has 32 bits, so a wide range takes its low digits from a second draw. */
function randomBetween(random: number[], min: number, max: number): number {
  const fraction = (randomInt(random, 2 ** 26) + randomInt(random, 2 ** 26) / 2 ** 26) / 2 ** 26;
  return min + Math.floor(fraction * (max - min + 1));
}

function makeGraph(random: number[], recipe: RecipeWith<'graph'>): Json {
  const { graph: nodes, edges, reach = nodes, weight } = recipe;
  const made = times(edges, (position) => {
    // The first edges join each node to an earlier one, which connects the graph.
    const to = position < nodes - 1 ? position + 1 : randomBetween(random, 1, nodes - 1);
    const from = randomBetween(random, Math.max(0, to - reach), to - 1);
    return weight === undefined ? [from, to] : [from, to, make(random, weight, position)];
  });
  return shuffle(random, made);
}

/** Positions count from left to right, so values that rise with their position make a search tree. */
function makeTree(random: number[], { tree: nodes, of, stem = 0 }: RecipeWith<'tree'>): Json {
  function subtree(first: number, last: number, depth: number): Json {
    if (first > last) return null;
    const end = depth % 2 === 0 ? first : last;
    const root = depth < stem ? end : randomBetween(random, first, last);
    return [
      make(random, of, root),
      subtree(first, root - 1, depth + 1),
      subtree(root + 1, last, depth + 1),
    ];
  }
  return subtree(0, nodes - 1, 0);
}

function make(random: number[], recipe: Recipe, position: number): Json {
  if (typeof recipe !== 'object' || recipe === null) return recipe;
  if ('length' in recipe) return recipe.map((item) => make(random, item, position));
  if ('int' in recipe) return randomBetween(random, ...recipe.int) + (recipe.step ?? 0) * position;
  if ('list' in recipe) return times(recipe.list, (at) => make(random, recipe.of, at));
  if ('graph' in recipe) return makeGraph(random, recipe);
  if ('tree' in recipe) return makeTree(random, recipe);
  if ('shuffle' in recipe) return shuffle(random, [make(random, recipe.shuffle, position)].flat());
  if ('text' in recipe) {
    const letters = [...recipe.of];
    return times(recipe.text, () => letters[randomInt(random, letters.length)]).join('');
  }
  const parts = recipe.join.map((part) => make(random, part, position));
  return typeof parts[0] === 'string' ? parts.join('') : parts.flat();
}

/**
 * The arguments of a generated test, to check a recipe or to send to a runner of your own.
 *
 * @example
 * ```ts
 * import { generateArgs } from 'board-rules/judge';
 *
 * generateArgs({ seed: 1, args: [{ list: 3, of: { int: [0, 0], step: 5 } }, 7] }); // [[0, 5, 10], 7]
 * ```
 */
export function generateArgs({ seed, args }: GeneratedTest): Json[] {
  const random = seedRandom(seed);
  return args.map((recipe) => make(random, recipe, 0));
}
