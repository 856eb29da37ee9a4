import type { ExtensionTypes } from '../core/extending/declared.js';
import type {
  CodesFrom,
  CodesIn,
  Found,
  Inferred,
  MovesDuring,
  MovesIn,
  OnceNamed,
  ShapesIn,
} from '../core/extending/inferred.js';
import type {
  ClassicExtensionFields,
  ClassicRuleTypes,
  Extension,
} from '../games/classic/extending/extension.js';
import type { BuiltInTypes as ClassicTypes } from '../games/classic/model/game.js';
import type {
  QuizExtension,
  QuizExtensionFields,
  QuizRuleTypes,
} from '../games/quiz/extending/extension.js';
import type { BuiltInTypes as QuizTypes } from '../games/quiz/model/game.js';

type ExtensionWith<Types, Base> = Types extends ExtensionTypes
  ? Base extends 'quiz'
    ? QuizExtension<Types>
    : Extension<Types>
  : never;

type BuiltInOf<Base> = Base extends 'quiz' ? QuizTypes : ClassicTypes;

type FieldsWith<Types, Base, Durings> = Types extends ExtensionTypes
  ? Base extends 'quiz'
    ? Omit<QuizExtensionFields<Types>, 'moves'> & {
        readonly moves?: MovesDuring<QuizRuleTypes<Types>, Durings>;
      }
    : Omit<ClassicExtensionFields<Types>, 'moves'> & {
        readonly moves?: MovesDuring<ClassicRuleTypes<Types>, Durings>;
      }
  : never;

type DeclaredBase<Types> = Types extends { extends: 'quiz' } ? 'quiz' : 'classic';

/** What the argument must be: it follows the type argument if there is one, and otherwise its shapes. */
type Definition<Types, Base, Parts extends Found, Durings> = [Types] extends [never]
  ? OnceNamed<Parts['name'], FieldsWith<Inferred<Parts, BuiltInOf<Base>, 'output'>, Base, Durings>>
  : ExtensionWith<Types, DeclaredBase<Types>>;

type Defined<Types, Base, Parts extends Found, RefusedWith> = [Types] extends [never]
  ? ExtensionWith<
      Inferred<
        Omit<Parts, 'code'> & { code: Parts['code'] | (RefusedWith & string) },
        BuiltInOf<Base>,
        'input'
      >,
      Base
    >
  : ExtensionWith<Types, DeclaredBase<Types>>;

/**
 * Describes a rule for {@link extendClassic} or, with `extends: 'quiz'`, for {@link extendQuiz}.
 *
 * The types of its settings, data, cards, squares, phases, moves, steps and events come from their
 * shapes. Its payment reasons and error codes come from `words`. You may instead give the types as
 * one type argument, an {@link ExtensionTypes}. Never give the other type arguments.
 *
 * @example
 * ```ts
 * import { defineExtension } from 'board-rules/extensions';
 *
 * const doubleRent = defineExtension({ name: 'doubleRent', version: 1, rent: (amount) => 2 * amount });
 * ```
 */
export function defineExtension<
  Types extends ExtensionTypes = never,
  // The checker cannot infer an object whose functions lack annotations, but it can infer its parts.
  Name extends string = [Types] extends [never] ? never : string,
  Base extends 'classic' | 'quiz' = [Types] extends [never] ? 'classic' : DeclaredBase<Types>,
  Replaced extends string = [Types] extends [never] ? never : string,
  Options = unknown,
  Data = unknown,
  Secrets = unknown,
  Card extends string = never,
  Cards = unknown,
  Site extends string = never,
  Sites = unknown,
  Phase extends string = never,
  Phases = unknown,
  Step extends string = never,
  Steps = unknown,
  Events = unknown,
  Moves = unknown,
  const Durings = unknown,
  const Senders = unknown,
  Checks = unknown,
  CheckMove = unknown,
  Die extends string = never,
  Reason extends string = never,
  Code extends string = never,
  /** @hidden */
  Parts extends Found = {
    name: Name;
    replaces: Replaced;
    options: Options;
    data: Data;
    hidden: Secrets;
    card: { names: Card; shapes: Cards };
    site: { names: Site; shapes: Sites };
    phase: { names: Phase; shapes: Phases };
    step: { names: Step; shapes: Steps };
    event: { names: keyof Events & string; shapes: Events };
    move: { names: keyof Durings & string; shapes: Moves };
    senders: Senders;
    die: Die;
    reason: Reason;
    code: Code;
  },
>(
  extension: {
    readonly name: Name;
    readonly extends?: Base;
    readonly replaces?: readonly Replaced[];
    readonly options?: Options;
    readonly data?: { readonly shape?: Data };
    readonly hidden?: { readonly shape?: Secrets };
    readonly cards?: ShapesIn<Card, Cards>;
    readonly squares?: ShapesIn<Site, Sites>;
    readonly phases?: ShapesIn<Phase, Phases>;
    readonly steps?: ShapesIn<Step, Steps>;
    readonly events?: ShapesIn<never, Events>;
    readonly moves?: MovesIn<Moves, Durings, Checks, Senders>;
    readonly dice?: Record<Die, unknown>;
    readonly checkMove?: CheckMove;
    readonly words?: {
      readonly reasons?: Record<Reason, unknown>;
      readonly errors?: Record<Code, unknown>;
    };
  } & NoInfer<Definition<Types, Base, Parts, Durings>>,
): NoInfer<Defined<Types, Base, Parts, CodesFrom<CheckMove> | CodesIn<Checks>>>;
export function defineExtension(extension: object): object {
  return extension;
}
