import type { Json } from '../model/json.js';
import type { Shape } from '../model/shape.js';
import type { Move, Tagged } from '../model/state.js';
import type { Given } from '../model/variant.js';
import type { RuleTypes } from '../rules/extension.js';

/** The types of one extension. `defineExtension` infers them. To write them out, only `name` is needed. */
export interface ExtensionTypes {
  /** Its key in `rules.extensions` and `state.extensions`. */
  name: string;
  /** The game that it extends. The default is `classic`. */
  extends?: 'classic' | 'quiz';
  /** Its settings, with the defaults filled in. */
  options?: object;
  /** Its part of the state, which everyone can see. */
  data?: unknown;
  /** Its secrets. */
  hidden?: unknown;
  /** The union of its cards. */
  card?: Tagged;
  /** The union of its kinds of square. */
  site?: { readonly kind: string };
  /** The union of its phases. */
  phase?: Tagged;
  /** The union of its moves. */
  move?: Tagged;
  /** The union of its steps. */
  step?: Tagged;
  /** The union of its events. */
  event?: Tagged;
  /** The names of its further dice, in classic. */
  die?: string;
  /** What its payments can be for. */
  reason?: string;
  /** Its error codes. */
  code?: string;
}

/** One of an extension's types, or `never` if it has none. For several extensions, the union. */
export type Part<Types extends ExtensionTypes, Key extends keyof ExtensionTypes> = Given<
  Types,
  Key,
  never
>;

export type OptionsOf<Types extends ExtensionTypes> = Given<
  Types,
  'options',
  Record<string, never>
>;
export type MoveOf<Types extends ExtensionTypes> = Part<Types, 'move'> & Move;
export type PhaseOf<Types extends ExtensionTypes> = Part<Types, 'phase'> & Tagged;
export type StepOf<Types extends ExtensionTypes> = Part<Types, 'step'> & Tagged;
export type EventOf<Types extends ExtensionTypes> = Part<Types, 'event'> & Tagged;
export type CodeOf<Types extends ExtensionTypes> = Part<Types, 'code'> & string;
export type CardOf<Types extends ExtensionTypes> = Part<Types, 'card'> &
  Tagged & { readonly text?: string; readonly meta?: Json };

/** Each extension's data, under its name, for those that have any. */
export type DataByName<Types extends ExtensionTypes> = {
  readonly [Each in Types as 'data' extends keyof Each ? Each['name'] : never]: Part<Each, 'data'>;
};

/** Each extension's settings, under its name. */
export type OptionsByName<Types extends ExtensionTypes> = {
  readonly [Each in Types as Each['name']]: OptionsOf<Each>;
};

/** Any of each extension's settings, under its name. */
export type SomeOptionsByName<Types extends ExtensionTypes> = {
  readonly [Each in Types as Each['name']]?: Partial<OptionsOf<Each>>;
};

/** The types of a rule that follow from what an extension declares, in either game. */
export interface Declared<Types extends ExtensionTypes> {
  name: Types['name'];
  options: OptionsOf<Types>;
  data: Part<Types, 'data'>;
  hidden: Part<Types, 'hidden'>;
  phase: PhaseOf<Types>;
  move: MoveOf<Types>;
  step: StepOf<Types>;
  event: EventOf<Types>;
  card: CardOf<Types>;
  code: CodeOf<Types>;
}

/** The shape of each of an extension's events. */
export interface EventTable<Types extends ExtensionTypes> {
  /** By each event's `type`. A shape checks the fields beside `type`. */
  readonly events?: {
    readonly [Type in EventOf<Types>['type']]: { readonly shape?: Shape<object> };
  };
}

/** For each table: its type, the field that names an entry, and the fields that no shape checks. */
interface Tables {
  cards: { of: 'card'; tag: 'type'; known: 'type' | 'text' | 'meta' };
  squares: { of: 'site'; tag: 'kind'; known: 'kind' | 'name' | 'meta' };
  phases: { of: 'phase'; tag: 'type'; known: 'type' };
  moves: { of: 'move'; tag: 'type'; known: 'type' | 'player' };
  steps: { of: 'step'; tag: 'type'; known: 'type' };
  events: { of: 'event'; tag: 'type'; known: 'type' };
}

type NameIn<Member, Tag> = Member extends unknown ? Member[Tag & keyof Member] & string : never;

type KeyIn<Member> = Member extends unknown ? keyof Member : never;

type OwnFields<Member, Table extends keyof Tables, Name> = Member extends unknown
  ? Name extends NameIn<Member, Tables[Table]['tag']>
    ? Omit<Member, Tables[Table]['known']>
    : never
  : never;

/** A declared type needs a shape that gives its fields, unless it can inherit a built-in shape. */
type ShapeFor<Fields, IsBuiltIn> = [KeyIn<Fields>] extends [never]
  ? { readonly shape?: Shape<Record<string, never>> }
  : true extends IsBuiltIn | (Record<never, never> extends Fields ? true : false)
    ? { readonly shape?: Shape<Fields> }
    : { readonly shape: Shape<Fields> };

/** The library checks the `member` of a member's move, so its shape may leave that field out. */
type EntryFor<Fields, IsBuiltIn> = [Fields] extends [{ readonly member: string }]
  ?
      | ShapeFor<Fields, IsBuiltIn>
      | ({ readonly by: 'member' } & ShapeFor<Omit<Fields, 'member'>, IsBuiltIn>)
  : ShapeFor<Fields, IsBuiltIn>;

type ShapeTable<Members, Table extends keyof Tables, BuiltIn> = {
  readonly [Name in NameIn<Members, Tables[Table]['tag']>]: EntryFor<
    OwnFields<Members, Table, Name>,
    Name extends NameIn<BuiltIn, Tables[Table]['tag']> ? true : false
  >;
};

/** Makes a shape that contradicts its declared type a compile error. */
type MatchingShapes<Types extends ExtensionTypes, BuiltIn extends RuleTypes> = {
  readonly [Table in keyof Tables]?: ShapeTable<
    Part<Types, Tables[Table]['of']>,
    Table,
    BuiltIn[Tables[Table]['of']]
  >;
};

type FieldFor = { [Same in 'extends' | 'options' | 'data' | 'hidden']: Same } & {
  [Each in 'card' | 'phase' | 'move' | 'step']: `${Each}s`;
} & { site: 'squares' };

/** An extension must have a rule and a shape for whatever its types name. The rest is optional. */
export type Complete<Types extends ExtensionTypes, BuiltIn extends RuleTypes, Fields> = Fields &
  Required<Pick<Fields, FieldFor[keyof Types & keyof FieldFor] & keyof Fields>> &
  Pick<MatchingShapes<Types, BuiltIn>, keyof Tables & keyof Fields> & {
    /** Carries the extension's types. It is never set. */
    readonly types?: Types;
  };

/** Any extension at all. */
export interface AnyExtension {
  /** Carries its types. */
  readonly types?: ExtensionTypes;
  /** Its name. */
  readonly name: string;
  /** Its version. */
  readonly version: number;
}

/** The types that some extensions carry. A rule that carries none adds nothing. */
export type CarriedBy<Extension> = Extension extends {
  readonly types?: infer Types extends ExtensionTypes;
  readonly name: string;
}
  ? 'types' extends keyof Extension
    ? Types
    : never
  : never;
