import { decodeHTMLStrict } from 'entities/decode';
import { type Draft, skip, skipOversized, skipUnanswered, type Warn } from '../item.js';
import { marked, optionsKey, trueFalseKey, truthOf } from '../keys.js';
import { readLevel } from '../labels.js';
import { MAX_ITEM_LENGTH } from '../limits.js';
import { keyword } from '../text/tidy.js';

type Decode = (text: string) => string;

const fromBase64: Decode = (text) =>
  new TextDecoder('utf-8', { fatal: true }).decode(
    Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
  );

/** The two URL encodings differ only in writing a space as `+`, and both escape a real plus. */
const fromUrl: Decode = (text) => decodeURIComponent(text.replaceAll('+', ' '));

export function readTrivia(fields: Draft, warn: Warn): Draft {
  const incorrect = fields['incorrect answers'];
  if (!Array.isArray(incorrect)) skip('malformed-item', 'It has no list of incorrect_answers.');
  const written = [
    fields.question,
    fields.category,
    fields.difficulty,
    fields['correct answer'],
    ...incorrect,
  ];
  const [prompt, topic, level, right, ...wrong] = decodeAll(written.map(textOf));
  if (right.trim() === '') skipUnanswered();

  const truth = truthOf(keyword(right));
  const twoSided = /^(?:true,false|false,true)$/.test([right, ...wrong].map(keyword).join());
  const key =
    twoSided && truth !== undefined
      ? trueFalseKey(truth)
      : optionsKey(
          'choice',
          [right, ...wrong].map((text, index) => marked(text, index === 0)),
        );
  return { topic, level: readLevel(level, warn), prompt, ...key };
}

function textOf(value: unknown): string {
  if (typeof value === 'object' && value !== null)
    skip('malformed-item', 'A field holds a list or an object in place of text.');
  const text = String(value ?? '').trim();
  return text.length > MAX_ITEM_LENGTH ? skipOversized() : text;
}

/** Nothing names the encoding, so it is the one that fits every text of the question, prompt first. */
function decodeAll(texts: readonly string[]): string[] {
  const attempt = (shape: RegExp, decode: Decode) => {
    try {
      return texts.every((text) => shape.test(text)) ? texts.map(decode) : undefined;
    } catch {
      return undefined;
    }
  };
  return (
    attempt(/^[A-Za-z\d+/]*={0,2}$/, fromBase64) ??
    attempt(/^[\w%+.~*!'()-]*$/, fromUrl) ??
    texts.map((text) => decodeHTMLStrict(text))
  );
}
