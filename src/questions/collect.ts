import { isLeft } from 'fp-ts/lib/Either.js';
import type { Question } from '../games/quiz/model/question.js';
import { parseQuestion } from '../games/quiz/setup/parse-question.js';
import { type Draft, excerptOf, refuseFile, Skip, type Source, skip, type Warn } from './item.js';
import { checkCount, QUESTION_FILE_LIMITS, withCommas } from './limits.js';
import { withoutTags } from './text/markup.js';
import { tidy } from './text/tidy.js';
import type { QuestionFile, QuestionProblem } from './types.js';
import { forTeachers } from './wording.js';

const EXCERPT_LENGTH = 60;

/** Reads every item, keeping what the quiz accepts and listing what it does not. */
export function collect({ format, items, table }: Source, essays: boolean): QuestionFile {
  const questions: Question[] = [];
  const problems: QuestionProblem[] = [];
  const topics = new Map<string, string>();
  let skipped = 0;

  for (const { read, prompt, ...place } of items) {
    let found: Pick<QuestionProblem, 'code' | 'message' | 'skipped'>[] = [];
    let draft: Draft | undefined;
    const warn: Warn = (code, message) => {
      if (found.some((warning) => warning.code === code && warning.message === message)) return;
      found.push({ code, message, skipped: false });
    };
    try {
      draft = read(warn);
      if (draft) questions.push(withKnownTopic(accept(draft, essays, warn), topics));
    } catch (thrown) {
      if (!(thrown instanceof Skip)) throw thrown;
      found = [{ code: thrown.code, message: thrown.message, skipped: true }];
      skipped++;
    }
    for (const problem of found) {
      const text = typeof draft?.prompt === 'string' ? draft.prompt : withoutTags(prompt?.() ?? '');
      const excerpt = excerptOf(text, EXCERPT_LENGTH);
      problems.push({ ...place, ...(excerpt && { excerpt }), ...problem });
    }
    checkCount(questions.length + skipped, QUESTION_FILE_LIMITS.questions, 'questions');
  }

  if (questions.length === 0) refuseFile('no-questions', whyNone(problems), table);
  return { format, questions, problems, ...(table && { table }) };
}

function accept(draft: Draft, essays: boolean, warn: Warn): Question {
  const tidied = tidyDraft(draft);
  const question = parseQuestion(tidied);
  if (isLeft(question)) skip('invalid-question', forTeachers(question.left, tidied));
  if (question.right.kind === 'open' && !essays) {
    skip(
      'needs-host',
      'An essay needs a host to mark it, so it loads only with the essays option.',
    );
  }
  if (POINTS_AT_STYLE.test(question.right.prompt)) {
    warn(
      'ignored',
      'The prompt points at underlined, bold or other styled text, and styles are not kept.',
    );
  }
  return question.right;
}

const POINTS_AT_STYLE =
  /\b(?:the (?:underlined|bold(?:ed)?|italici[sz]ed|highlighted) (?:word|phrase|part|text|sentence|verb|digit|number|term|line)|(?:words?|phrases?|parts?|text) (?:underlined|in bold|in italics))/i;

const OPTIONAL_FIELDS = new Set([
  'id',
  'topic',
  'level',
  'explanation',
  'tolerance',
  'modelAnswer',
]);

/** Tidies every text but the app's own `meta`, and drops the optional fields left blank. */
function tidyDraft(draft: Draft): Draft {
  const tidyText = (value: unknown) => (typeof value === 'string' ? tidy(value) : value);
  const fields = Object.entries(draft).flatMap(([name, value]) => {
    if (name === 'meta') return [[name, value]];
    const tidied = Array.isArray(value) ? value.map(tidyText) : tidyText(value);
    return OPTIONAL_FIELDS.has(name) && (tidied ?? '') === '' ? [] : [[name, tidied]];
  });
  return Object.fromEntries(fields);
}

/** "Sorting" and "sorting" should share a square, so the first spelling stands for both. */
function withKnownTopic(question: Question, topics: Map<string, string>): Question {
  if (question.topic === undefined) return question;
  const name = question.topic.toLowerCase();
  const topic = topics.get(name) ?? question.topic;
  topics.set(name, topic);
  return topic === question.topic ? question : { ...question, topic };
}

const REASONS_SHOWN = 3;

function whyNone(problems: readonly QuestionProblem[]): string {
  const skipped = problems.filter((problem) => problem.skipped);
  if (skipped.length === 0) return 'has no questions in it.';
  const reasons = skipped.slice(0, REASONS_SHOWN).map(({ line, row, excerpt, message }) => {
    const place = row === undefined ? `Line ${line}` : `Row ${row}`;
    return `${place}: ${message}${excerpt ? ` (“${excerpt}”)` : ''}`;
  });
  const more = skipped.length - reasons.length;
  if (more > 0) reasons.push(`Skipped after these: ${withCommas(more)}.`);
  return `has no questions that can be used. ${reasons.join(' ')}`;
}
