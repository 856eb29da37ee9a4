// Derives an extension's types from the shapes in it, so that `defineExtension` needs no type argument.

import type { RuleError } from '../model/errors.js';
import type { Shape } from '../model/shape.js';
import type { PlayerId, Tagged } from '../model/state.js';
import type { MoveRuleIn, RuleTypes } from '../rules/extension.js';

/**
 * Reads one field from each entry of a table. The checker infers nothing from an entry that holds only
 * functions, so the `Record` reads the names separately.
 */
export type ShapesIn<Names extends string, Shapes> = Record<Names, unknown> & {
  readonly [Name in keyof Shapes]: { readonly shape?: Shapes[Name] };
};

/** Reads the shape, the `during`, the `check` and the `by` of each move. */
export type MovesIn<Shapes, Durings, Checks, Senders> = ShapesIn<never, Shapes> & {
  readonly [Name in keyof Durings]: { readonly during: Durings[Name] };
} & { readonly [Name in keyof Checks]: { readonly check?: Checks[Name] } } & {
  readonly [Name in keyof Senders]: { readonly by?: Senders[Name] };
};

/** Where this type is expected, the checker does not widen `'open'` to `string`. */
type Literals = '' | 0 | true | [] | Literals[] | { [key: string]: Literals };

type KeepsLiterals = Record<'data' | 'hidden', { initial(): Literals }> &
  Record<'cards' | 'squares', Record<string, { odds(): Literals }>> & {
    moves: Record<string, { check(): Literals }>;
    checkMove(): Literals;
  };

/**
 * The checker reads a function that has no parameters, such as `initial`, before it has inferred
 * anything, even the name. Until then, it needs only to be told to keep that function's literals.
 */
export type OnceNamed<Name, Fields> = [Name] extends [never] ? KeepsLiterals : Fields;

/** A shape accepts its input, in which a field that has a default is optional, and gives its output. */
type Side = 'input' | 'output';

type ValueOf<Schema, From extends Side> = Schema extends {
  readonly '~standard': { readonly types?: { readonly [Key in From]: infer Value } };
}
  ? Value
  : Schema extends Shape<infer Output>
    ? Output
    : unknown;

type Flat<Members> = Members extends unknown ? { [Key in keyof Members]: Members[Key] } : never;

type At<Table, Name> = Name extends keyof Table ? Table[Name] : unknown;

/** The names and the shapes in one table of an extension. */
interface Table {
  names: string;
  shapes: unknown;
}

/** What `defineExtension` has read from its argument. */
export interface Found {
  name: string;
  replaces: string;
  options: unknown;
  data: unknown;
  hidden: unknown;
  card: Table;
  site: Table;
  phase: Table;
  move: Table;
  step: Table;
  event: Table;
  /** The `by` of each move. */
  senders: unknown;
  die: string;
  reason: string;
  code: string;
}

type Kind = 'card' | 'site' | 'phase' | 'move' | 'step' | 'event';

type Tag<Of extends Kind, Name> = Of extends 'site'
  ? { readonly kind: Name }
  : Of extends 'move'
    ? { readonly type: Name; readonly player: PlayerId }
    : { readonly type: Name };

/** A replaced built-in entry keeps its type. The game has that type already, so an app needs no copy. */
type Inherited<BuiltIn, Named, From extends Side> = [BuiltIn & Named] extends [never]
  ? Named
  : From extends 'output'
    ? BuiltIn & Named
    : never;

/** Only moves, squares and cards are written by an app. It just reads the others. */
type SideOf<Of extends Kind, From extends Side> = Of extends 'move' | 'site' | 'card'
  ? From
  : 'output';

/** The union of one table's entries. */
type Members<
  Parts extends Found,
  Of extends Kind,
  From extends Side,
  BuiltIn,
  Name = Parts[Of]['names'],
> = Name extends unknown
  ? At<Parts[Of]['shapes'], Name> extends Shape<unknown>
    ? Flat<Tag<Of, Name> & ValueOf<At<Parts[Of]['shapes'], Name>, SideOf<Of, From>>>
    : Name extends Parts['replaces']
      ? Inherited<BuiltIn, Tag<Of, Name>, From>
      : Tag<Of, Name>
  : never;

/** The library adds the field `member` to a move that has `by: 'member'`. */
type WithMember<Played, Senders> = Played extends Tagged
  ? At<Senders, Played['type']> extends 'member'
    ? Played & { readonly member: string }
    : Played
  : never;

type WithoutNever<Types> = {
  [Key in keyof Types as [Types[Key]] extends [never] ? never : Key]: Types[Key];
};

type Stored<Schema> = Schema extends Shape<unknown> ? ValueOf<Schema, 'output'> : never;

/**
 * The types of an extension. Its own functions are given the `output` of its shapes. An app writes
 * moves, squares and cards as their `input`.
 */
export type Inferred<
  Parts extends Found,
  BuiltIn extends Record<Kind, unknown>,
  From extends Side,
> = Flat<
  { name: Parts['name'] } & WithoutNever<{
    options: Stored<Parts['options']>;
    data: Stored<Parts['data']>;
    hidden: Stored<Parts['hidden']>;
    card: Members<Parts, 'card', From, BuiltIn['card']>;
    site: Members<Parts, 'site', From, BuiltIn['site']>;
    move: WithMember<Members<Parts, 'move', From, BuiltIn['move']>, Parts['senders']>;
    phase: Members<Parts, 'phase', From, BuiltIn['phase']>;
    step: Members<Parts, 'step', From, never>;
    event: Members<Parts, 'event', From, never>;
    die: Parts['die'];
    reason: Parts['reason'];
    code: Parts['code'];
  }>
>;

/** The codes that a `check` or a `checkMove` gives with `refuse`. */
export type CodesFrom<Check> = Check extends (...given: never) => infer Refusal
  ? Refusal extends RuleError<infer Code>
    ? string extends Code
      ? never
      : Code
    : never
  : never;

export type CodesIn<Checks> = { [Type in keyof Checks]: CodesFrom<Checks[Type]> }[keyof Checks];

type PhaseDuring<Phase, During> = During extends 'rest' | 'any'
  ? Phase
  : During extends readonly (infer Type)[]
    ? PhaseDuring<Phase, Type>
    : [Extract<Phase, { type: During }>] extends [never]
      ? Tagged
      : Extract<Phase, { type: During }>;

/** The rule of each move, which is given the phases that its `during` names. */
export type MovesDuring<Types extends RuleTypes, Durings> = {
  readonly [Type in keyof Durings]: MoveRuleIn<
    Types,
    Types['move'] & { readonly type: Type },
    'rest' | 'any' | Types['view']['phase']['type'] | readonly string[],
    PhaseDuring<Types['view']['phase'], Durings[Type]>
  >;
};
