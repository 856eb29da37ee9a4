import { checkCount, checkDepth } from '../limits.js';
import { keyword } from '../text/tidy.js';

/** 50,000 questions with twenty values each. */
const MAX_VALUES = 1_000_000;

/**
 * Finds where each entry of the outermost lists starts, by the list's key ('' for a bare list),
 * which `JSON.parse` cannot tell. It also refuses what would take `JSON.parse` too much memory.
 */
export function entryOffsets(json: string): Map<string, number[]> {
  const lists = new Map<string, number[]>();
  const listDepth = json.trimStart().startsWith('[') ? 1 : 2;
  const token = /[^\s:]/g;
  let entries: number[] = [];
  let key = '';
  let previous = '';
  let depth = 0;
  let values = 0;

  for (let match = token.exec(json); match; match = token.exec(json)) {
    const { 0: mark, index } = match;
    if (depth === listDepth && (previous === '[' || previous === ',')) entries.push(index);
    if (previous === ',' || previous === '[' || previous === '{')
      checkCount(++values, MAX_VALUES, 'JSON values');
    if (mark === '"') {
      token.lastIndex = endOfString(json, index);
      if (depth < listDepth) key = json.slice(index + 1, token.lastIndex - 1);
    } else if (mark === '[' || mark === '{') {
      checkDepth(++depth);
      if (depth === listDepth) {
        entries = [];
        lists.set(keyword(key), entries);
      }
    } else if (mark === ']' || mark === '}') depth--;
    previous = mark;
  }
  return lists;
}

function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at + 1;
}
