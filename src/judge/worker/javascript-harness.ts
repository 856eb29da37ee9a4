import { EXACT_INTEGER } from '../protocol.js';

/**
 * Runs inside QuickJS before the program, and gives the functions that the worker calls. It keeps
 * its own `JSON` and `module`, as the program may replace the globals.
 */
export const HARNESS = String.raw`(show) => {
  const { parse, stringify } = JSON;
  const { module } = globalThis;
  const builtIns = new Set(Object.getOwnPropertyNames(globalThis).map((name) => globalThis[name]));
  let solution, args, result, rejection;

  // Left to itself, stringify would pass NaN off as null, and a Set as an empty object.
  const strict = (_, value) => {
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (Number.isFinite(value) || Array.isArray(value)) return value;
    if (ArrayBuffer.isView(value)) return [...value];
    if (typeof value === 'bigint') {
      return Number.isSafeInteger(Number(value)) ? Number(value) : { '${EXACT_INTEGER}': String(value) };
    }
    const type = Object.prototype.toString.call(value).slice(8, -1);
    if (type === 'Object') return value;
    throw 'Found ' + (typeof value === 'object' ? 'a ' + type : String(value)) + '.';
  };

  return {
    find(name, declared) {
      const { exports } = module;
      const own = (holder) => (Object.hasOwn(holder ?? {}, name) ? holder[name] : undefined);
      const places = [own(exports), declared, own(exports?.default), exports?.default, exports];
      solution = places.find((found) => typeof found === 'function' && !builtIns.has(found));
      if (!solution) throw '';
    },
    setArguments(json) {
      args = parse(json);
    },
    call() {
      result = solution(...args);
      if (!(result instanceof Promise)) return;
      result.then((value) => (result = value), (error) => (rejection = { error }));
    },
    throwIfRejected() {
      if (rejection) throw rejection.error;
    },
    result: () => stringify(result, strict),
    describe(error) {
      const line = /solution\.js:(\d+)/.exec(error?.stack);
      return show(error) + (line ? ' (line ' + line[1] + ')' : '');
    },
  };
}`;
