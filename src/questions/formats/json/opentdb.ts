import { decodeHTMLStrict } from 'entities/decode';
import {
  type Draft,
  refuseFile,
  skip,
  skipOversized,
  skipUnanswered,
  type Warn,
} from '../../item.js';
import { marked, optionsKey, trueFalseKey, truthOf } from '../../keys.js';
import { readLevel } from '../../labels.js';
import { MAX_ITEM_LENGTH } from '../../limits.js';
import { keyword } from '../../text/tidy.js';

type Decode = (text: string) => string;

const fromBase64: Decode = (text) =>
  new TextDecoder('utf-8', { fatal: true }).decode(
    Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
  );

/** The two URL encodings differ only in writing a space as `+`, and both escape a real plus. */
const fromUrl: Decode = (text) => decodeURIComponent(text.replaceAll('+', ' '));

/** What the service means by each `response_code` but 0. */
const FAILURES = new Map<unknown, string>([
  [1, 'it has too few questions for the request. Ask for fewer'],
  [2, 'the request had an invalid parameter'],
  [3, 'the session token does not exist'],
  [4, 'the session token has had every question. Reset it'],
  [5, 'there were too many requests. Wait five seconds and ask again'],
]);

export function checkResponse(fields: Draft): void {
  const failure = FAILURES.get(fields['response code']);
  if (failure && !(Array.isArray(fields.results) && fields.results.length > 0))
    refuseFile('no-questions', `has no questions. Open Trivia DB says that ${failure}.`);
}

const FIELDS = /^(?:type|category|difficulty|question|correct answer|incorrect answers|id)$/;

/** A bank that adds fields of its own is a table, whose columns are all accounted for. */
export function isTrivia(fields: Draft): boolean {
  return (
    Array.isArray(fields['incorrect answers']) &&
    Object.keys(fields).every((name) => FIELDS.test(name))
  );
}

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
