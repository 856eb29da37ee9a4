// What the library itself knows of an extension, once `extendClassic` has checked it.

import type { Move, PlayerId, Tagged } from '../../core/model/state.js';
import type { NamedSite } from '../../games/classic/model/board.js';
import type { Game as ClassicGame } from '../../games/classic/model/game.js';
import type { ClassicErrorCode } from '../../games/classic/model/errors.js';
import type { PaymentReason } from '../../games/classic/model/payments.js';
import type { ClassicRules } from '../../games/classic/model/rules.js';
import type { ClassicView, Step } from '../../games/classic/model/state.js';
import type { ExtendedRules, ExtendedView } from '../../games/classic/extending/extended.js';
import type { ExtensionBase } from '../../games/classic/extending/extension.js';
import type { CardRule, MoveRuleIn, PhaseRule, SquareRule, StepRule } from '../model/parts.js';
import type { ExtensionTypes } from '../model/types.js';

/** The library is written for classic's types, and passes an extension's own along unread. */
export interface Opaque extends ExtensionTypes {
  options: object;
  data: unknown;
  hidden: unknown;
  card: Tagged;
  site: NamedSite<string>;
  phase: Tagged;
  move: Move;
  step: Tagged;
  event: Tagged;
  reason: PaymentReason;
  code: ClassicErrorCode;
}

type ByName<Rule> = Readonly<Record<string, Rule>>;

export type LoadedMove = MoveRuleIn<Opaque, Move, string, Tagged>;

export interface Loaded extends ExtensionBase<Opaque> {
  readonly cards?: ByName<CardRule<Opaque, Tagged>>;
  readonly squares?: ByName<SquareRule<Opaque, NamedSite<string>>>;
  readonly phases?: ByName<PhaseRule<Opaque, Tagged>>;
  readonly moves?: ByName<LoadedMove>;
  readonly steps?: ByName<StepRule<Opaque, Tagged>>;
}

/** What an extended game has beside classic's state. */
interface Extras {
  extensions: Record<string, unknown>;
  extensionVersions: Record<string, number>;
  turnsToMiss: PlayerId[];
  hidden: { extensions: Record<string, unknown>; queued: Step[] };
}

// Classic's rules hand a hook the state as classic's. Only an extended game has these hooks.
export function extended(game: ClassicGame): ClassicGame & Extras;
export function extended(view: ClassicView): ExtendedView<string, Opaque>;
export function extended(rules: ClassicRules): ExtendedRules<Opaque>;
export function extended(part: object): object {
  return part;
}

export function mapValues<Value, Made>(
  table: ByName<Value> | undefined,
  make: (value: Value, name: string) => Made,
): Record<string, Made> {
  return Object.fromEntries(
    Object.entries(table ?? {}).map(([name, value]) => [name, make(value, name)]),
  );
}
