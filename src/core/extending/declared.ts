import type { Json } from '../model/json.js';
import type { Move, Tagged } from '../model/state.js';
import type { Given } from '../model/variant.js';

/** The types of one extension. Only `name` is needed. */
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

type FieldFor = { [Same in 'extends' | 'options' | 'data' | 'hidden']: Same } & {
  [Each in 'card' | 'phase' | 'move' | 'step']: `${Each}s`;
} & { site: 'squares' };

/** An extension must have a rule for whatever its types name. Its other fields are optional. */
export type Complete<Types extends ExtensionTypes, Fields> = Fields &
  Required<Pick<Fields, FieldFor[keyof Types & keyof FieldFor] & keyof Fields>> & {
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
