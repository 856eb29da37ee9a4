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
  const answer = texts ?? q.accepted?.[0] ?? q.value ?? q.modelAnswer ?? '';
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
  socrative: (bank) => [
    [
      '2. Question Type:',
      '3. Question:',
      ...[0, 1, 2, 3].map((n) => `Answer ${letter(n)}:`),
      '(Choose correct answer)',
    ],
    ...bank.map((q) => ['Multiple choice', q.prompt, ...four(q.options), letter(q.correct[0])]),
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
<graderinfo>${text(q.modelAnswer ?? '')}</graderinfo>
<single>${q.kind !== 'multi'}</single>
<tags><tag>${text(q.level ?? '')}</tag></tags>
${answers.join('\n')}
</question>`;
}

const aiken = (q) =>
  `${q.prompt}\n${q.options.map((option, index) => `${letter(index)}. ${option}\n`).join('')}ANSWER: ${letter(q.correct[0])}\n`;

const numberedWithStar = (q, n) =>
  `${n + 1}. ${q.prompt}\n${q.options.map((option, index) => `${q.correct.includes(index) ? '*' : ''}${'abcd'[index]}) ${option}\n`).join('')}`;

const QTI_TYPES = {
  choice: 'multiple_choice',
  multi: 'multiple_answers',
  text: 'short_answer',
  number: 'numerical',
  open: 'essay',
};

export function qtiItem(q) {
  const material = (text) =>
    `<material><mattext texttype="text/plain">${escapeUTF8(text)}</mattext></material>`;
  const is = (value, test = 'varequal') =>
    `<${test} respident="response1">${escapeUTF8(String(value))}</${test}>`;
  const labels = q.options?.map(
    (option, n) => `<response_label ident="${900 - n}">${material(option)}</response_label>`,
  );
  const response = labels
    ? `<response_lid ident="response1" rcardinality="${q.kind === 'multi' ? 'Multiple' : 'Single'}"><render_choice>${labels.join('')}</render_choice></response_lid>`
    : '<response_str ident="response1"><render_fib><response_label ident="answer1"/></render_fib></response_str>';
  const bound = (sign) => (q.value + sign * (q.tolerance ?? 0)).toFixed(2);
  const test = {
    choice: () => is(900 - q.correct[0]),
    multi: () =>
      `<and>${q.options.map((_, n) => (q.correct.includes(n) ? is(900 - n) : `<not>${is(900 - n)}</not>`)).join('')}</and>`,
    text: () => q.accepted.map((text) => is(text)).join(''),
    number: () =>
      `<or>${is(q.value)}<and>${is(bound(-1), 'vargte')}${is(bound(1), 'varlte')}</and></or>`,
    open: () => '<other/>',
  }[q.kind]();
  const score = q.kind === 'open' ? '' : '<setvar action="Set" varname="SCORE">100</setvar>';
  const feedback = (name, text) =>
    text
      ? `<itemfeedback ident="${name}"><flow_mat>${material(text)}</flow_mat></itemfeedback>`
      : '';
  return `<item ident="i" title="Question">
<itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>${QTI_TYPES[q.kind]}_question</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
<presentation>${material(q.prompt)}${response}</presentation>
<resprocessing><respcondition continue="No"><conditionvar>${test}</conditionvar>${score}</respcondition></resprocessing>
${feedback('general_fb', q.explanation)}${feedback('solution', q.modelAnswer)}</item>`;
}

export const qti = (items, title = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<questestinterop>\n<assessment ident="a" title="${title}"><section ident="root_section">\n${items.join('\n')}\n</section></assessment></questestinterop>\n`;

/** An Anki deck, for a bank of typed answers. */
export const anki = (bank) =>
  `#separator:tab\n#html:false\n${csv(
    bank.map((q) => [q.prompt, q.accepted[0]]),
    '\t',
  )}`;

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
  qti: (bank) => qti(bank.map(qtiItem)),
  starred: (bank) => bank.map(numberedWithStar).join('\n'),
  'table-json': (bank) =>
    JSON.stringify(
      bank.map((q) => ({ question: q.prompt, options: q.options, answer: q.correct[0] })),
      null,
      2,
    ),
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
