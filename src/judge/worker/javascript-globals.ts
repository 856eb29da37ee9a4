/**
 * Runs inside QuickJS before the program, and adds the globals that Node and browsers have and
 * QuickJS lacks. It gives the function that writes a value as `console.log` does.
 */
export const GLOBALS = String.raw`(print, inLocale) => {
  const { stringify } = JSON;

  const readable = (_, value) => {
    if (value instanceof Set || value instanceof Map || ArrayBuffer.isView(value)) return [...value];
    const unlikeJson = typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value));
    return unlikeJson ? String(value) : value;
  };
  const show = (value) => {
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try {
      return stringify(value, readable);
    } catch {
      return String(value);
    }
  };

  // Output that would be dropped is not even put into words, so it takes none of the program's time.
  let wanted = print('');
  const log = (...values) => {
    wanted &&= print(values.map(show).join(' ') + '\n');
  };
  const [counts, timers] = [new Map(), new Map()];
  const logTime = (label = 'default') => log(label + ':', Date.now() - timers.get(label), 'ms');
  const console = {
    assert: (holds, ...values) => void (holds || log('Assertion failed', ...values)),
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(label + ':', counts.get(label));
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, Date.now()),
    timeLog: logTime,
    timeEnd: logTime,
  };
  for (const name of 'log info debug warn error table dir dirxml trace group groupCollapsed'.split(' ')) {
    console[name] = log;
  }
  for (const name of 'groupEnd clear profile profileEnd timeStamp'.split(' ')) console[name] = () => {};

  function copy(value, copies) {
    if (typeof value === 'function' || typeof value === 'symbol') {
      throw new TypeError(String(value) + ' could not be cloned.');
    }
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const keep = (made) => (copies.set(value, made), made);
    if (value instanceof Date || value instanceof RegExp) return keep(new value.constructor(value));
    if (value instanceof Error) return keep(new (globalThis[value.name] ?? Error)(value.message));
    if (value instanceof ArrayBuffer) return keep(value.slice(0));
    if (ArrayBuffer.isView(value)) {
      const length = value.length ?? value.byteLength;
      return keep(new value.constructor(copy(value.buffer, copies), value.byteOffset, length));
    }
    if (value instanceof Set) {
      const made = keep(new Set());
      for (const item of value) made.add(copy(item, copies));
      return made;
    }
    if (value instanceof Map) {
      const made = keep(new Map());
      for (const [key, item] of value) made.set(copy(key, copies), copy(item, copies));
      return made;
    }
    const made = keep(Array.isArray(value) ? new Array(value.length) : {});
    for (const key of Object.keys(value)) made[key] = copy(value[key], copies);
    return made;
  }

  const inHost = (method, value, other, locale, options) =>
    inLocale(stringify({ method, value: String(value), other: String(other), locale, options }));
  String.prototype.localeCompare = function (other, locale, options) {
    return Number(inHost('localeCompare', this, other, locale, options));
  };
  for (const [method, type] of [['number', Number], ['bigint', BigInt]]) {
    Object.defineProperty(type.prototype, 'toLocaleString', {
      value(locale, options) {
        return inHost(method, this, '', locale, options);
      },
    });
  }

  const [module, started] = [{ exports: {} }, Date.now()];
  Object.assign(globalThis, {
    console,
    module,
    exports: module.exports,
    global: globalThis,
    performance: { now: () => Date.now() - started },
    queueMicrotask: (task) => void Promise.resolve().then(task),
    structuredClone: (value) => copy(value, new Map()),
    // It exists so that a program can ask whether require.main === module.
    require() {
      throw new ReferenceError('require is not available');
    },
  });
  return show;
}`;
