export interface Line {
  readonly line: number;
  readonly text: string;
}

/** One at a time: `split` would hold millions of blank lines at once. */
export function* linesOf(text: string): Iterable<Line> {
  for (let start = 0, line = 1; start <= text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { line, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** Gives the line of each offset. They must come in rising order, so that the text is read once. */
export function lineFinder(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

export function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  for (const _ of text.matchAll(pattern)) count++;
  return count;
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;
