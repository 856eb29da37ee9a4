// Writes a bank in each format, as its own tool would. Nothing here shares code with the readers.
import { escapeUTF8 } from 'entities/escape';
import Papa from 'papaparse';
import { xlsx } from './workbook.js';

const letter = (index) => 'ABCD'[index];
const four = (options = []) => [0, 1, 2, 3].map((index) => options[index] ?? '');
const numbered = (name) => [1, 2, 3, 4].map((n) => `${name} ${n}`);
const rightOf = ({ options, correct }) => options[correct[0]];
const wrongOf = ({ options, correct }) => options.filter((_, index) => index !== correct[0]);

export const csv = (rows, delimiter = ',') => Papa.unparse(rows, { delimiter, newline: '\n' });

function tableRow(q) {
  const texts = q.correct?.length === 1 ? rightOf(q) : q.correct?.map(letter).join(' & ');
  const answer = texts ?? q.accepted?.[0] ?? q.value ?? '';
  const labels = [q.topic, q.level, q.explanation, q.tolerance].map((cell) => cell ?? '');
  return [q.prompt, q.kind, answer, ...four(q.options ?? q.accepted?.slice(1)), ...labels];
}

/** Each layout's rows, with the header first. */
export const LAYOUTS = {
  table: (bank) => [
    [
      'question',
      'type',
      'answer',
      ...numbered('option'),
      'topic',
      'level',
      'explanation',
      'tolerance',
    ],
    ...bank.map(tableRow),
  ],
  kahoot: (bank) => [
    [
      '',
      'Question - max 120 characters',
      ...numbered('Answer').map((name) => `${name} - max 75 characters`),
      'Time limit (sec) – 5, 10 or 20',
      'Correct answer(s) - choose at least one',
    ],
    ...bank.map((q, n) => [n + 1, q.prompt, ...four(q.options), 20, q.correct[0] + 1]),
  ],
  blooket: (bank) => [
    [
      'Question #',
      'Question Text',
      ...numbered('Answer'),
      'Time Limit (sec)\n(Max: 300 seconds)',
      'Correct Answer(s)\n(Only include Answer #)',
    ],
    ...bank.map((q, n) => [n + 1, q.prompt, ...four(q.options), 20, q.correct[0] + 1]),
  ],
  quizizz: (bank) => [
    ['Question Text', 'Question Type', ...numbered('Option'), 'Correct Answer', 'Time in seconds'],
    ...bank.map((q) => [q.prompt, 'Multiple Choice', ...four(q.options), q.correct[0] + 1, 30]),
  ],
  gimkit: (bank) => [
    ['Question', 'Correct Answer', ...numbered('Incorrect Answer')],
    ...bank.map((q) => [q.prompt, rightOf(q), ...four(wrongOf(q))]),
  ],
};

const giftText = (text) => text.replace(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n');
const starred = (text) => text.replaceAll('*', '\\*');
const categoryOf = (q) => `$course$/top/${q.topic?.replaceAll('/', '//') ?? ''}`;
const weightOf = (q, index) => (q.correct.includes(index) ? (q.kind === 'multi' ? 50 : 100) : 0);

function gift(q) {
  const mark = (index) =>
    q.kind === 'multi' ? `~%${weightOf(q, index)}%` : weightOf(q, index) ? '=' : '~';
  const answers =
    q.options?.map((option, index) => `${mark(index)}[plain]${giftText(option)}`) ??
    q.accepted?.map((text) => `=%100%${starred(giftText(text))}#`) ??
    (q.kind === 'number' ? [`#${q.value}:${q.tolerance ?? 0}`] : []);
  const feedback = q.explanation ? [`####${giftText(q.explanation)}`] : [];
  return `$CATEGORY: ${categoryOf(q)}\n\n// [tag:${q.level ?? ''}]\n::Q::[plain]${giftText(q.prompt)} {\n${[...answers, ...feedback].join('\n')}\n}\n`;
}

function moodle(q) {
  const text = (value) => `<text>${escapeUTF8(String(value))}</text>`;
  const answer = (weight, value, more = '') =>
    `<answer fraction="${weight}">${text(value)}${more}</answer>`;
  const answers =
    q.options?.map((option, index) => answer(weightOf(q, index), option)) ??
    q.accepted?.map((accepted) => answer(100, starred(accepted))) ??
    (q.kind === 'number'
      ? [answer(100, q.value, `<tolerance>${q.tolerance ?? 0}</tolerance>`)]
      : []);
  const type = { text: 'shortanswer', number: 'numerical', open: 'essay' }[q.kind] ?? 'multichoice';
  const category = q.topic
    ? `<question type="category"><category>${text(categoryOf(q))}</category></question>\n`
    : '';
  return `${category}<question type="${type}">
<questiontext format="plain_text">${text(q.prompt)}</questiontext>
<generalfeedback>${text(q.explanation ?? '')}</generalfeedback>
<single>${q.kind !== 'multi'}</single>
<tags><tag>${text(q.level ?? '')}</tag></tags>
${answers.join('\n')}
</question>`;
}

const aiken = (q) =>
  `${q.prompt}\n${q.options.map((option, index) => `${letter(index)}. ${option}\n`).join('')}ANSWER: ${letter(q.correct[0])}\n`;

export function opentdb(bank, encode = escapeUTF8) {
  const results = bank.map((q) => ({
    type: encode('multiple'),
    difficulty: encode(q.level ?? ''),
    category: encode(q.topic ?? ''),
    question: encode(q.prompt),
    correct_answer: encode(rightOf(q)),
    incorrect_answers: wrongOf(q).map((option) => encode(option)),
  }));
  return JSON.stringify({ response_code: 0, results }, null, 2);
}

export const WRITERS = {
  ...Object.fromEntries(
    Object.entries(LAYOUTS).flatMap(([layout, rows]) => [
      [`${layout}-csv`, (bank) => csv(rows(bank))],
      [`${layout}-xlsx`, (bank) => xlsx(rows(bank))],
    ]),
  ),
  gift: (bank) => bank.map(gift).join('\n'),
  aiken: (bank) => bank.map(aiken).join('\n'),
  'moodle-xml': (bank) =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${bank.map(moodle).join('\n')}\n</quiz>\n`,
  opentdb: (bank) => opentdb(bank),
  json: (bank) => JSON.stringify({ questions: bank }, null, 2),
};

/** `size` different choice questions, which every format can hold. */
export const bankOf = (size) =>
  Array.from({ length: size }, (_, n) => ({
    kind: 'choice',
    prompt: `A sorted list has ${n + 10} items. Which index is the last, counting from zero?`,
    options: [9, 10, 11, 12].map((more) => `Index ${n + more}`),
    correct: [0],
  }));
