import { type Draft, skip, skipKind, type Warn } from '../item.js';
import { FULL_MARKS, firstRight, numberRangeKey, shortAnswerKey, weightedKey } from '../keys.js';
import { GAP } from '../text/marks.js';

const MOODLE_GAP = /\{\d*:([A-Z_]+):((?:[^\\{}]|\\.|\{(?!\d*:)){0,20000})\}/g;
const ANKI_GAP = /\{\{c\d+::((?:(?!::|\}\}).){1,5000})(?:::([^{}]*))?\}\}/gs;

function onlyGap(text: string, pattern: RegExp): RegExpExecArray | undefined {
  const [gap, another] = text.matchAll(pattern);
  return another ? skip('unsupported-kind', 'It is a cloze with several gaps.') : gap;
}

/** The prompt and the key of a text with one of Moodle's embedded answers, such as `{1:SA:=byte}`. */
export function readMoodleCloze(text: string, warn: Warn): Draft {
  const [gap, type, body] = onlyGap(text, MOODLE_GAP) ?? skipKind('cloze');
  const answers = body.split(/(?<!\\)~/).map((written) => {
    const [, equals, percent = '0', words = ''] =
      /^\s*(?:(=)|%(-?[\d.]+)%)?(.*?)(?:(?<!\\)#|$)/s.exec(written) ?? [];
    return {
      text: words.replace(/\\([}#~/"\\])/g, '$1'),
      weight: equals ? FULL_MARKS : Number(percent),
    };
  });
  const prompt = text.replace(gap, GAP);
  if (/^N/.test(type)) return { prompt, ...numberRangeKey(firstRight(answers, warn).text, warn) };
  if (/^(?:SHORT|SA|MW)/.test(type))
    return { prompt, ...shortAnswerKey(answers, warn, type.endsWith('C')) };
  return {
    prompt,
    ...weightedKey(/^(?:MULTIR|MR)/.test(type) ? 'multi' : 'choice', answers, warn),
  };
}

/** The same for Anki's `{{c1::answer::hint}}`, if the text has one. */
export function readAnkiCloze(text: string): Draft | undefined {
  const [gap, answer, hint] = onlyGap(text, ANKI_GAP) ?? [];
  if (gap === undefined) return undefined;
  const prompt = text.replace(gap, () => (hint ? `${GAP} (${hint})` : GAP));
  return { prompt, kind: 'text', accepted: [answer] };
}
