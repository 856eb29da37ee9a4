// Matching, ordering, and texts with one gap.
import { expect, test } from 'vitest';
import { moodleAnswer, moodleQuestion, only, refusal } from './helpers.js';
import { qti } from './writers.js';

const PAIRS = [
  { left: 'Peru', right: 'Lima' },
  { left: 'Togo', right: 'Lomé' },
];
const material = (text) => `<material><mattext>${text}</mattext></material>`;
const labels = (...texts) =>
  `<render_choice>${texts.map((text, n) => `<response_label ident="${n}">${material(text)}</response_label>`).join('')}</render_choice>`;
const scored = (response, ...idents) =>
  `<respcondition><conditionvar>${idents.map((ident) => `<varequal respident="${response}">${ident}</varequal>`).join('')}</conditionvar><setvar varname="SCORE" action="Add">50</setvar></respcondition>`;
const canvas = (type, prompt, responses, conditions) =>
  qti([
    `<item ident="i"><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>${type}_question</fieldentry></qtimetadatafield><presentation>${material(prompt)}${responses}</presentation><resprocessing>${conditions}</resprocessing></item>`,
  ]);
const response = (name, ...texts) =>
  `<response_lid ident="${name}">${material(name)}${labels(...texts)}</response_lid>`;
const subquestion = (left, right) =>
  `<subquestion><text>${left}</text><answer><text>${right}</text></answer></subquestion>`;

test.each([
  ['GIFT', 'Match. {\n=Peru -> Lima\n=Togo -> Lomé\n= -> Oslo\n}'],
  [
    'Moodle XML',
    moodleQuestion(
      'matching',
      'Match.',
      subquestion('Peru', 'Lima') + subquestion('', 'Oslo') + subquestion('Togo', 'Lomé'),
    ),
  ],
  [
    'QTI',
    canvas(
      'matching',
      'Match.',
      PAIRS.map(({ left }) => response(left, 'Lomé', 'Oslo', 'Lima')).join(''),
      scored('Togo', 0) + scored('Peru', 2),
    ),
  ],
  ['a table', 'question,answer,A,B,C,type\nMatch.,,Peru -> Lima,Togo → Lomé,Oslo,match'],
  [
    'JSON',
    JSON.stringify([{ kind: 'match', prompt: 'Match.', pairs: PAIRS, distractors: ['Oslo'] }]),
  ],
])('matching is read from %s', async (_, file) => {
  expect(await only(file)).toEqual({
    kind: 'match',
    prompt: 'Match.',
    pairs: PAIRS,
    distractors: ['Oslo'],
  });
});

test.each([
  [
    'Moodle’s ordering',
    moodleQuestion('ordering', 'Order.', moodleAnswer('egg', 1) + moodleAnswer('hen', 2)),
  ],
  [
    'Moodle’s order',
    moodleQuestion('order', 'Order.', subquestion('hen', 2) + subquestion('egg', 1)),
  ],
  [
    'QTI',
    canvas(
      'ordering',
      'Order.',
      `<response_lid ident="r" rcardinality="Ordered">${labels('hen', 'egg')}</response_lid>`,
      scored('r', 1, 0),
    ),
  ],
  ['a table', 'question,answer,A,B,type\nOrder.,,egg,hen,order'],
])('an order is read from %s', async (_, file) => {
  expect((await only(file)).pairs).toEqual([
    { left: '1', right: 'egg' },
    { left: '2', right: 'hen' },
  ]);
});

const cloze = (gap) => moodleQuestion('cloze', `<p>It is ${gap} now.</p>`);

test.each([
  [cloze('{1:SHORTANSWER:=hot#Yes~%100%warm~cold#No}'), { accepted: ['hot', 'warm'] }],
  [cloze('{:SAC:=Co}'), { accepted: ['Co'], caseSensitive: true }],
  [cloze('{2:NM:=9.8:0.1}'), { value: 9.8, tolerance: 0.1 }],
  [cloze('{1:MC:hot~=a \\} b}'), { options: ['hot', 'a } b'], correct: [1] }],
  ['It is {1:SA:=hot} now.', { accepted: ['hot'] }],
  ['It is {f} now.', { accepted: ['f'] }],
  [
    canvas(
      'fill_in_multiple_blanks',
      'It is [x] now.',
      response('x', 'hot', 'warm'),
      scored('x', 0),
    ),
    { accepted: ['hot', 'warm'] },
  ],
  [
    canvas('multiple_dropdowns', 'It is [x] now.', response('x', 'hot', 'cold'), scored('x', 1)),
    { correct: [1] },
  ],
  [
    '#html:true\nIt is {{c1::<b>hot</b>}} now.\tIt is June.',
    { accepted: ['hot'], explanation: 'It is June.' },
  ],
])('one gap is a question: %#', async (file, key) => {
  expect(await only(file)).toMatchObject({ prompt: 'It is _____ now.', ...key });
});

test('two gaps are not', async () => {
  expect((await refusal(cloze('{1:SA:=a} or {1:SA:=b}'))).message).toContain('several gaps');
});

test.each([
  [1, true],
  [0, undefined],
])('Moodle’s usecase %i gives caseSensitive %s', async (usecase, expected) => {
  const file = moodleQuestion(
    'shortanswer',
    'Cobalt?',
    `<usecase>${usecase}</usecase>${moodleAnswer('Co', 100)}`,
  );
  expect((await only(file)).caseSensitive).toBe(expected);
});

test('the library’s JSON keeps every field as it is', async () => {
  const question = {
    kind: 'text',
    prompt: 'Is $x^2$ *it*?',
    media: [{ url: 'a.png', alt: '' }],
    accepted: ['Co'],
    caseSensitive: true,
  };
  expect(await only(JSON.stringify([question]))).toEqual(question);
});
