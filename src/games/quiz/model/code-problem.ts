import { clone, type Json } from '../../../core/model/json.js';

/** One call of the player's function, and what it must return. */
export interface CodeTest {
  /** One for each parameter. */
  readonly args: readonly Json[];
  /** The right result. */
  readonly expected: Json;
  /** Whether the test is kept from the players, as a key is. The default is `false`. */
  readonly hidden?: boolean;
}

/**
 * How to make one value of a generated test. A number, a text, a boolean or `null` stands for
 * itself, and a list stands for the list of its items' values.
 */
export type Recipe =
  | null
  | boolean
  | number
  | string
  | RecipeList
  /** A whole number from `min` to `max`, plus `step` times its position in its list or tree. */
  | { readonly int: readonly [min: number, max: number]; readonly step?: number }
  /** A list of this many values. */
  | { readonly list: number; readonly of: Recipe }
  /** A text of this many characters, each drawn from `of`. */
  | { readonly text: number; readonly of: string }
  /** Several lists joined into one list, or several texts into one text. */
  | { readonly join: RecipeList }
  /** A list in a random order. */
  | { readonly shuffle: Recipe }
  /** The edges `[a, b]` or `[a, b, weight]` of a connected graph of this many nodes, with `a < b`. */
  | {
      readonly graph: number;
      readonly edges: number;
      readonly reach?: number;
      readonly weight?: Recipe;
    }
  /** A binary tree `[value, left, right]` of this many nodes, whose top `stem` nodes have one child. */
  | { readonly tree: number; readonly of: Recipe; readonly stem?: number };

/** A list of recipes. As an interface, it keeps immer's and Vue's types from unfolding for ever. */
export interface RecipeList extends ReadonlyArray<Recipe> {}

/** A hidden test whose arguments are made from a seed, so that they can be large. */
export interface GeneratedTest {
  /** The same seed always gives the same arguments. */
  readonly seed: number | string;
  /** One for each parameter. */
  readonly args: RecipeList;
  /** The right result. The default is what the problem's `solution` returns. */
  readonly expected?: Json;
}

/** The tests that tell a fast method from a slow one. Players never see any part of them. */
export interface GeneratedTests {
  /** They run after the problem's other tests. */
  readonly tests: readonly GeneratedTest[];
  /** A right program, by language. It is needed for each test that has no `expected`. */
  readonly solution?: Readonly<Record<string, string>>;
  /** The milliseconds that an answer has for each of these tests. The default is 1,000. */
  readonly timeLimit?: number;
}

/** A function to write, with its tests. It is JSON, so it serves any language. */
export interface CodeProblem {
  /** The function's name: ASCII letters, digits and underscores. */
  readonly name: string;
  /** The names of its parameters. */
  readonly parameters: readonly string[];
  /** An answer is right if it passes them all, and the generated ones. */
  readonly tests: readonly CodeTest[];
  /** Large hidden tests, which a slow method fails. */
  readonly generated?: GeneratedTests;
  /** The code that a player starts from, by language. The default is an empty function. */
  readonly starter?: Readonly<Record<string, string>>;
  /** Whether the items of a returned list may come in any order. The default is `false`. */
  readonly anyOrder?: boolean;
  /** How far a returned number may be from the expected one. Rounding noise is always allowed. */
  readonly tolerance?: number;
}

/** A copy of the problem that players may see. */
export function withoutHiddenTests({ generated: _, ...code }: CodeProblem): CodeProblem {
  return clone({ ...code, tests: code.tests.filter(({ hidden }) => !hidden) });
}
