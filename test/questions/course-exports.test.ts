// What a whole course's export from Canvas or Moodle holds beside its questions.
import { expect, test } from 'vitest';
import { moodleAnswer, moodleQuestion, only, read, zipped } from './helpers.js';
import { qti, qtiItem } from './writers.js';

const item = (prompt, ident = 'i') =>
  qtiItem({ kind: 'text', prompt, accepted: ['x'] }).replace('ident="i"', `ident="${ident}"`);
const field = (label, entry) =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
const bank = (title, ...items) =>
  `<questestinterop><objectbank ident="b1"><qtimetadata>${field('bank_title', title)}</qtimetadata>${items.join('')}</objectbank></questestinterop>`;
const draw = (ident) =>
  `<section><selection_ordering><selection><sourcebank_ref>${ident}</sourcebank_ref></selection></selection_ordering></section>`;

test.each([
  ['Rivers', 'Rivers'],
  ['Unfiled Questions', 'Week 1'],
])('a question in a quiz and in the bank %s loads once, as %s', async (title, topic) => {
  const { questions, problems } = await read(
    zipped({
      'non_cc_assessments/a.xml.qti': qti(
        [item('Nile?', 'q1'), item('Own?', 'q2'), draw('b1')],
        'Week 1',
      ),
      'non_cc_assessments/b1.xml.qti': bank(title, item('Nile?')),
    }),
  );
  expect([questions.map((own) => [own.prompt, own.topic]), problems]).toEqual([
    [
      ['Nile?', topic],
      ['Own?', 'Week 1'],
    ],
    [],
  ]);
});

test.each([draw('b2'), '<bankentry_item sourcebank_ref="b2" item_ref="z"/>'])(
  'a draw from an absent bank is reported: %s',
  async (entry) => {
    expect((await read(qti([item('Nile?'), entry]))).problems).toMatchObject([
      { code: 'missing-item', skipped: true },
    ]);
  },
);

test('a question keeps its reading passage, or is skipped without it', async () => {
  const passage = `<item ident="s"><qtimetadata>${field('question_type', 'text_only_question')}${field('passage', 'true')}</qtimetadata><presentation><material><mattext>It snowed.</mattext></material></presentation></item>`;
  const about = (ident) =>
    item('Why?').replace('</qtimetadata>', `${field('parent_stimulus_item_ident', ident)}$&`);
  expect(await read(qti([about('s'), passage, about('gone')]))).toMatchObject({
    questions: [{ prompt: 'It snowed.\n\nWhy?' }],
    problems: [{ code: 'missing-item' }],
  });
});

test('feedback for a wrong answer is not the explanation', async () => {
  const feedback = (ident, text) =>
    `<itemfeedback ident="${ident}"><material><mattext>${text}</mattext></material></itemfeedback>`;
  const both = feedback('general_incorrect_fb', 'No.') + feedback('correct_fb', 'Yes.');
  expect((await only(qti([item('Q?').replace('</item>', `${both}$&`)]))).explanation).toBe('Yes.');
});

test.each([
  ['Default for BIO101', undefined],
  ['Standard für BIO101/Cells', 'Cells'],
])('Moodle’s category %s is the topic %s', async (path, topic) => {
  const category = `<question type="category"><category><text>$course$/top/${path}</text></category></question>`;
  expect(
    (await only(category + moodleQuestion('shortanswer', 'Q?', moodleAnswer('x', 100)))).topic,
  ).toBe(topic);
});
