import { isRecord } from '../../core/model/json.js';

type Fields = Readonly<Record<string, unknown>>;

const NO_ITEMS: readonly unknown[] = /* @__PURE__ */ Object.freeze([]);
const NO_FIELDS: Fields = /* @__PURE__ */ Object.freeze({});

function ofList(live: readonly unknown[], before: readonly unknown[]): readonly unknown[] {
  if (live.length === 0) return NO_ITEMS;
  const items = live.map((item, at) => snapshot(item, before[at]));
  const isSame = items.length === before.length && items.every((item, at) => item === before[at]);
  return isSame ? before : Object.freeze(items);
}

function ofRecord(live: Fields, before: Fields): Fields {
  const fields = { ...live };
  let isSame = true;
  let size = 0;
  for (const key in fields) {
    if (typeof fields[key] === 'object') fields[key] = snapshot(fields[key], before[key]);
    isSame &&= fields[key] === before[key];
    size++;
  }
  return isSame && size === Object.keys(before).length ? before : Object.freeze(fields);
}

/** A deeply frozen copy of live JSON, which shares with the last such copy whatever is unchanged. */
export function snapshot<Value>(live: Value, before: unknown): Value;
export function snapshot(live: unknown, before: unknown): unknown {
  if (live === before) return before;
  if (Array.isArray(live)) return ofList(live, Array.isArray(before) ? before : NO_ITEMS);
  return isRecord(live) ? ofRecord(live, isRecord(before) ? before : NO_FIELDS) : live;
}
