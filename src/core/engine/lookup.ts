import type { GameView } from '../model/state.js';
import type { AnyVariant, GameTypes, Lookup } from '../model/variant.js';

/** Computes once for each object. Rules never change, so what is derived from them can be kept. */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

const lookupsOf = /* @__PURE__ */ memoize((variant: AnyVariant) =>
  memoize((rules: object): Lookup<GameTypes> => ({ rules, tables: variant.tables?.(rules) })),
);

export function lookupFor(variant: AnyVariant, view: GameView): Lookup<GameTypes> {
  return lookupsOf(variant)(view.rules);
}
