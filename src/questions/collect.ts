import { isLeft } from 'fp-ts/lib/Either.js';
import type { Question } from '../games/quiz/model/question.js';
import { parseQuestion } from '../games/quiz/setup/parse-question.js';
import { excerptOf, refuseFile, Skip, type Source, skip, type Warn } from './item.js';
import { checkCount, MAX_OPTIONS, QUESTION_FILE_LIMITS, withCommas } from './limits.js';
import { Pictures } from './pictures.js';
import { polish, tidyDraft } from './polish.js';
import { withoutTags } from './text/markup.js';
import type { QuestionFile, QuestionProblem } from './types.js';
import { forTeachers } from './wording.js';

const EXCERPT_LENGTH = 60;

/** Reads every item, keeping what the quiz accepts and listing what it does not. */
export function collect({ format, items, table, findFile }: Source, essays: boolean): QuestionFile {
  const questions: Question[] = [];
  const problems: QuestionProblem[] = [];
  const topics = new Map<string, string>();
  const pictures = new Pictures();
  let [skipped, options, characters] = [0, 0, 0];

  for (const { read, prompt, findFile: find = findFile, ...place } of items) {
    let found: Pick<QuestionProblem, 'code' | 'message' | 'skipped'>[] = [];
    let asked: unknown;
    const warn: Warn = (code, message) => {
      if (found.some((warning) => warning.code === code && warning.message === message)) return;
      found.push({ code, message, skipped: false });
    };
    try {
      const written = read(warn);
      if (written) {
        // The library's own JSON says exactly what it means.
        const draft =
          format === 'json'
            ? tidyDraft(written)
            : polish(pictures.attach(written, find, warn), warn);
        asked = draft.prompt;
        const question = parseQuestion(draft);
        if (isLeft(question)) skip('invalid-question', forTeachers(question.left, draft));
        if (question.right.kind === 'open' && !question.right.code && !essays)
          skip(
            'needs-host',
            'An essay needs a host to mark it, so it loads only with the essays option.',
          );
        questions.push(withKnownTopic(question.right, topics));
        options += Object.values(draft).filter(Array.isArray).flat().length;
        characters += question.right.prompt.length;
      }
    } catch (thrown) {
      if (!(thrown instanceof Skip)) throw thrown;
      found = [{ code: thrown.code, message: thrown.message, skipped: true }];
      skipped++;
    }
    for (const problem of found) {
      const text = typeof asked === 'string' ? asked : withoutTags(prompt?.() ?? '');
      const excerpt = excerptOf(text, EXCERPT_LENGTH);
      problems.push({ ...place, ...(excerpt && { excerpt }), ...problem });
    }
    checkCount(questions.length + skipped, QUESTION_FILE_LIMITS.questions, 'questions');
    checkCount(problems.length, 4 * QUESTION_FILE_LIMITS.questions, 'problems');
    checkCount(options, MAX_OPTIONS, 'options and answers');
    // One reading passage can be copied into any number of prompts.
    checkCount(characters, QUESTION_FILE_LIMITS.bytes, 'characters in its questions');
  }

  if (questions.length === 0) refuseFile('no-questions', whyNone(problems), { table });
  const shown = new Set(questions.flatMap(({ media = [] }) => media.map(({ url }) => url)));
  const files = Object.fromEntries([...pictures.files].filter(([name]) => shown.has(name)));
  return { format, questions, files, problems, ...(table && { table }) };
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
