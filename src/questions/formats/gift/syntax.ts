const ESCAPE = /\\[\\:#={}~n]/g;

/** The text with each escape blanked out, so that what is found in it is syntax, at its true offset. */
export const masked = (text: string): string => text.replace(ESCAPE, '__');

export function unescaped(text: string): string {
  return text.replace(ESCAPE, ([, character]) => (character === 'n' ? '\n' : character));
}

/** Cuts at the first unescaped `mark`. Without one, the second half is undefined. */
export function cut(text: string, mark: string): [before: string, after: string | undefined] {
  const at = masked(text).indexOf(mark);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + mark.length)];
}

/** Takes `[html]` and its kin off the front. */
export function withoutFormat(text: string): { readonly format: string; readonly text: string } {
  const [prefix = '', format = ''] = /^\s*\[(html|markdown|plain|moodle)\]/i.exec(text) ?? [];
  return { format: format.toLowerCase(), text: text.slice(prefix.length) };
}
