import { isDraft } from 'immer';

/** Objects that are known to be frozen all the way down, so that no move has to look again. */
const known = /* @__PURE__ */ new WeakSet<object>();

/** Vouches for a value that the library has just made and frozen deeply. */
export function markFrozen<Value extends object>(value: Value): Value {
  known.add(value);
  return value;
}

/** Reading a draft's field would make a draft of it. Its descriptor has the part that can be shared. */
function fieldOf(value: object, key: string): unknown {
  return isDraft(value)
    ? Reflect.getOwnPropertyDescriptor(value, key)?.value
    : Reflect.get(value, key);
}

/**
 * A deeply frozen equal of the caller's JSON, which may be mutable, a Vue proxy or a draft of any
 * immer. That is left as it was, and only its deeply frozen parts are shared.
 */
export function frozenCopy<Value>(value: Value): Value;
export function frozenCopy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || known.has(value)) return value;
  const keys = Object.keys(value);
  const parts = keys.map((key) => frozenCopy(fieldOf(value, key)));
  if (Object.isFrozen(value) && keys.every((key, at) => parts[at] === fieldOf(value, key))) {
    return markFrozen(value);
  }
  const copy = Array.isArray(value)
    ? parts
    : Object.fromEntries(keys.map((key, at) => [key, parts[at]]));
  return markFrozen(Object.freeze(copy));
}
