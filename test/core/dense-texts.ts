import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const HEAP_MB = 192;

const LENGTH = 15_000_000;
const times = (item, count = LENGTH / (item.length + 1)) => `${item},`.repeat(count - 1) + item;

/** Joined in blocks, so that making it takes less memory than reading it. */
const numbered = (write, blocks) =>
  Array.from({ length: blocks }, (_, block) =>
    Array.from({ length: 1000 }, (_, at) => write((block * 1000 + at).toString(36))).join(),
  ).join();

/** JSON within the limit of length, of the kinds that take the most memory to parse. */
export const DENSE = {
  objects: () => `[${times('{}')}]`,
  lists: () => `[${times('[]')}]`,
  'nested objects': () => `[${times('{"a":{"a":{}}}')}]`,
  'different keys': () => `{${numbered((key) => `"${key}":0`, 1600)}}`,
  'objects that differ': () => `[${numbered((key) => `{"${key}":0}`, 990)}]`,
  'objects, just under the limit': () => `[${times('{}', 1_240_000)}]`,
  'objects of many shapes': () =>
    `[${times(
      numbered((key) => `{"k${key}":0}`, 90),
      11,
    )}]`,
  'objects and then numbers': () => `[${times('{}', 999_000)},${times('0', 6_000_000)}]`,
  'rare keys, just under the limit': () => `{${numbered((key) => `"k${key}":0`, 430)}}`,
  // The first is 15.8 MB, in pieces no longer than a question's `meta` may be.
  meta: () => `[${times(`{"meta":[${times('{}', 6600)}]}`, 797)}]`,
  'meta, just under the limit': () => `[${times(`{"meta":[${times('{}', 6600)}]}`, 188)}]`,
  'objects and a long string': () => `[${times('{}', 570_000)},"${'€'.repeat(12_000_000)}"]`,
  numbers: () => `[${times('0')}]`,
  'different strings': () => `[${numbered((text) => `"${text}"`, 2000)}]`,
};

/** Reads each text with each reader in a small heap. A text that kills its process has no result. */
export function readDense() {
  const script = fileURLToPath(new URL('./read-dense.ts', import.meta.url));
  const flags = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx'];
  const read = (name) => {
    const { stdout } = spawnSync(process.execPath, [...flags, script, name], { encoding: 'utf8' });
    return stdout ? JSON.parse(stdout) : undefined;
  };
  return Object.fromEntries(Object.keys(DENSE).map((name) => [name, read(name)]));
}
