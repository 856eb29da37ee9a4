import { type JSONPath, visit } from 'jsonc-parser';
import { refuseFile } from '../../item.js';
import { checkCount, checkDepth } from '../../limits.js';

/** 50,000 questions with twenty values each. */
const MAX_VALUES = 1_000_000;
const MAX_ESCAPES = 200_000;

/** Refuses what is not JSON, or would take too much memory, before any of it is built. */
export function parseJson(text: string): unknown {
  let [depth, values, escapes] = [0, 0, 0];
  // The scanner spends many bytes of memory on each escape, until its text ends.
  for (const [mark] of text.matchAll(/\\.|"/g)) {
    escapes = mark === '"' ? 0 : escapes + 1;
    checkCount(escapes, MAX_ESCAPES, 'escapes in one text');
  }
  const count = () => checkCount(++values, MAX_VALUES, 'JSON values');
  const enter = () => {
    count();
    checkDepth(++depth);
  };
  const leave = () => void depth--;
  const refuse = (where: string) =>
    refuseFile(
      'malformed-file',
      `is not valid JSON${where}. Look for a missing or spare comma, quote or bracket, or a comment.`,
    );
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue: count,
      onError: (_error, _offset, _length, line) => refuse(` on line ${line + 1}`),
    },
    { disallowComments: true },
  );
  try {
    return JSON.parse(text);
  } catch {
    return refuse('');
  }
}

/** The line on which the value at each path starts, which `JSON.parse` cannot tell. */
export function linesAt(text: string, paths: readonly JSONPath[]): number[] {
  const idOf = (path: JSONPath) => path.map((step) => String(step).slice(0, 100)).join('\n');
  const lines = new Map(paths.map((path) => [idOf(path), 1]));
  const note = (_offset: number, _length: number, line: number, _: number, at: () => JSONPath) => {
    const id = idOf(at());
    if (!lines.has(id)) return true;
    lines.set(id, line + 1);
    return false;
  };
  visit(text, {
    onObjectBegin: note,
    onArrayBegin: note,
    // A visit that has skipped a value goes on only if it has someone to tell of the value's end.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
    onLiteralValue: (_value, ...place) => void note(...place),
  });
  return paths.map((path) => lines.get(idOf(path)) ?? 1);
}
