import type { Level } from '../games/quiz/model/question.js';
import { quote, type Warn } from './item.js';
import { readNumber } from './text/numbers.js';
import { keyword } from './text/tidy.js';

/** Where a question belongs on the board. */
export interface Labels {
  readonly topic?: string;
  readonly level?: Level;
}

const LEVEL_WORDS: readonly (readonly [Level, RegExp])[] = [
  ['easy', /^(?:easy|beginner)$/],
  ['medium', /^(?:medium|moderate|intermediate)$/],
  ['hard', /^(?:hard|difficult|advanced)$/],
];
/** The category that Moodle makes for each course or quiz, in its commoner languages. */
const DEFAULT_CATEGORY =
  /^(?:default (?:for|per)|standard (?:für|for|för)|standaard voor|défaut pour|por defecto (?:en|para)|(?:padrão|predefinição) para|по умолчанию для) /i;
const MAX_PATH_LENGTH = 2000;

export function levelNamed(text: string): Level | undefined {
  const word = keyword(text);
  return LEVEL_WORDS.find(([, words]) => words.test(word))?.[0];
}

/** Reads a field that is meant to hold a level, where 1 to 3 will do too. */
export function readLevel(text: string, warn: Warn): Level | undefined {
  if (text.trim() === '') return undefined;
  const level = levelNamed(text) ?? LEVEL_WORDS[(readNumber(text) ?? 0) - 1]?.[0];
  if (!level)
    warn('ignored', `The level ${quote(text)} is not easy, medium or hard, so it has none.`);
  return level;
}

/** `$course$/top/Sorting/Easy` is the topic Sorting at the easy level. Moodle doubles a name's own slash. */
export function categoryLabels(path: string): Labels {
  const names = path
    .slice(-MAX_PATH_LENGTH)
    .split(/(?<!\/)\/(?!\/)/)
    .map((name) => name.replaceAll('//', '/').trim())
    .filter((name) => !/^(?:\$\w+\$|top|)$/i.test(name) && !DEFAULT_CATEGORY.test(name));
  return {
    topic: names.findLast((name) => !levelNamed(name)),
    level: names.map(levelNamed).findLast(Boolean),
  };
}

/** `topic:` and level tags outrank the category. Any other tag is a topic only for want of one. */
export function withTags(category: Labels, tags: readonly string[], warn: Warn): Labels {
  const tagged = (prefix: RegExp) => tags.find((tag) => prefix.test(tag))?.replace(prefix, '');
  const levelTag = /^\s*(?:level|difficulty) ?[:=]/i;
  const loose = tags.find((tag) => tag.trim() !== '' && !levelNamed(tag) && !levelTag.test(tag));
  return {
    topic: tagged(/^\s*topic ?[:=]/i) ?? category.topic ?? loose,
    level:
      readLevel(tagged(levelTag) ?? '', warn) ??
      tags.map(levelNamed).find(Boolean) ??
      category.level,
  };
}
