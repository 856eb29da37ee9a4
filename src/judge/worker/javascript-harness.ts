/**
 * Runs inside QuickJS before the program. Given `print`, it installs `console` and gives the
 * functions that the worker calls. It keeps its own `JSON`, as the program may replace the global.
 */
export const HARNESS = String.raw`(print) => {
  const { parse, stringify } = JSON;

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
  const log = (...values) => print(values.map(show).join(' ') + '\n');
  globalThis.console = { log, info: log, debug: log, warn: log, error: log, table: log };

  // Left to itself, stringify would pass NaN off as null, and a Set as an empty object.
  const strict = (_, value) => {
    if (ArrayBuffer.isView(value)) return [...value];
    if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
    const type = Object.prototype.toString.call(value).slice(8, -1);
    const isJson =
      type === 'Number' ? isFinite(value) : /^(Null|Boolean|String|Array|Object)$/.test(type);
    if (isJson) return value;
    throw 'Found ' + (typeof value === 'object' ? 'a ' + type : String(value)) + '.';
  };

  return {
    call: (solution, args) => solution(...parse(args)),
    encode: (result) => stringify(result, strict),
    describe(error) {
      const line = /solution\.js:(\d+)/.exec(error?.stack);
      return show(error) + (line ? ' (line ' + line[1] + ')' : '');
    },
  };
}`;
