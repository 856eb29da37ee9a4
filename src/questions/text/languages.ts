import { quote, type Warn } from '../item.js';

/** One translation, as either of Moodle's two multi-language filters marks it. */
const TRANSLATION =
  /<span(?=[^<>]{0,200}\bclass=["']multilang)[^<>]{0,200}?\blang=["']([\w-]+)[^<>]{0,200}>((?:[^<]|<(?!\/?span)|<span(?![^<>]{0,200}multilang)[^<]*<\/span>){0,20000}?)<\/span>|\{mlang\s+([\w, -]{1,50})\}((?:[^{]|\{(?!mlang)){0,20000})\{mlang\}/gi;
const BETWEEN = /^(?:\s|<br ?\/?>|&nbsp;)*$/;

interface Run {
  readonly start: number;
  end: number;
  readonly texts: Map<string, string>;
}

/** Translations that stand side by side say the same thing. */
function runsIn(text: string): Run[] {
  const runs: Run[] = [];
  for (const match of text.matchAll(TRANSLATION)) {
    const [language, words] = [match[1] ?? match[3], match[2] ?? match[4]];
    const end = match.index + match[0].length;
    const last = runs.at(-1);
    if (last && !last.texts.has(language) && BETWEEN.test(text.slice(last.end, match.index))) {
      last.texts.set(language, words);
      last.end = end;
    } else runs.push({ start: match.index, end, texts: new Map([[language, words]]) });
  }
  return runs;
}

/** A whole question is read in the first language of its prompt. */
export function chooseLanguage(prompt: string, warn: Warn): string | undefined {
  const [first, ...others] = runsIn(prompt)[0]?.texts.keys() ?? [];
  if (others.length > 0)
    warn('ignored', `It is in several languages, and only ${quote(first)} was kept.`);
  return first;
}

/** Keeps one translation of each passage: that in `language`, or else the first. */
export function inOneLanguage(text: string, language = ''): string {
  let [kept, from] = ['', 0];
  for (const { start, end, texts } of runsIn(text)) {
    const [first] = texts.values();
    kept += text.slice(from, start) + (texts.get(language) ?? first);
    from = end;
  }
  return kept + text.slice(from);
}
