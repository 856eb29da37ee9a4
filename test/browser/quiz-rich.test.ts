// Pictures, Markdown, TeX and matching on the quiz page.
import { expect, test } from 'vitest';
import { moodleAnswer, moodleQuestion } from '../questions/helpers.js';
import { docx, PICTURE_RUN, paragraph } from '../questions/word.js';
import { overflow, PHONE } from './helpers/browser.js';
import {
  askFirst,
  askFrom,
  button,
  choose,
  press,
  QUIZ,
  scores,
  stage,
  useQuiz,
} from './helpers/quiz-class.js';

const { open, asked } = useQuiz();
const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const SQUARE = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><script>alert(1)</script></svg>',
);
const widthShown = (page) => page.locator('.pictures img').evaluate((image) => image.naturalWidth);

test('an embedded picture shows after a reload, fits a phone, and stays out of the save', async () => {
  const page = await open(QUIZ, PHONE);
  const file = `<file name="a.svg" encoding="base64">${SQUARE.toString('base64')}</file>`;
  await askFrom(
    page,
    'shapes.xml',
    moodleQuestion(
      'shortanswer',
      'Which? <img src="@@PLUGINFILE@@/a.svg">',
      moodleAnswer('square', 100),
      file,
    ),
  );
  await expect.poll(() => widthShown(page)).toBe(900);
  await page.reload();
  await expect.poll(() => widthShown(page)).toBe(900);
  expect(await overflow(page)).toBe(0);
  expect(await page.evaluate(() => localStorage.getItem('board-rules:quiz'))).not.toMatch(
    /svg xmlns|PHN2Zy/,
  );
});

test('a Word document plays with its picture', async () => {
  const page = await open(QUIZ);
  const options = ['A. Peru', 'B. Chad', 'ANSWER: B'].map((text) => paragraph(text)).join('');
  await askFrom(
    page,
    'maps.docx',
    docx(paragraph('Which land?', { more: PICTURE_RUN }) + options, DOT),
  );
  await expect.poll(() => widthShown(page)).toBe(1);
  expect(await page.locator('.pictures img').getAttribute('alt')).toBe('A map');
});

test('a picture that a table only names can be given beside it', async () => {
  const page = await open(QUIZ);
  await choose(page, 'dots.csv', 'question,answer,image\nWhat is this?,a dot,art/dot.png');
  const notice = page.getByText('does not hold 1 picture');
  await notice.waitFor();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'dot.png', mimeType: 'image/png', buffer: DOT });
  await notice.waitFor({ state: 'detached' });
  await page.reload();
  await page.getByText('Playing on dots.csv').waitFor();
  await askFirst(page);
  await expect.poll(() => widthShown(page)).toBe(1);
});

test('Markdown and TeX show, and their libraries load only when they are needed', async () => {
  const question = {
    kind: 'choice',
    prompt: 'Is *this* $\\frac{1}{2}$, $5 or $6?\n```py\nif a<b:\n    x\n```',
    options: ['$x^2$', '`b`'],
    correct: [0],
    explanation: '**So.**',
  };
  const plain = await asked({ question });
  expect(await stage(plain)).toContain('*this* $\\frac');
  expect(await plain.evaluate(() => 'renderMarkdown' in window)).toBe(false);

  const page = await asked({ question: { ...question, format: 'markdown' } });
  await page.locator('#prompt math mfrac').waitFor();
  expect(await page.locator('#prompt :is(em, pre)').allTextContents()).toEqual([
    'this',
    'if a<b:\n    x\n',
  ]);
  expect(await stage(page)).toContain('$5 or $6?');
  await page.locator('.option', { has: page.locator('msup') }).click();
  await press(page, 'Answer', 'Continue', 'Teacher', 'End the game and give grades');
  expect(await page.locator('.solution .markdown strong').textContent()).toBe('So.');
});

test('a question’s text never becomes script or a request', async () => {
  const prompt = [
    '<img src=x onerror=alert(1)> <script>alert(1)</script> [a](javascript:alert(1)) ![b](b.png)',
    '$\\text{<img src=x onerror=alert(1)>}$ $\\href{javascript:alert(1)}{c}$ $\\bad{<img src=x>}$ $x$',
  ].join('\n');
  const page = await asked({ question: { kind: 'open', prompt, format: 'markdown' } });
  await page.locator('#prompt math').first().waitFor();
  expect(await page.locator('#prompt :is(img, script, [href], [onerror])').count()).toBe(0);
});

test.each(['plain', 'markdown'])(
  'matching in %s is answered across a reload, on a phone',
  async (format) => {
    const pairs = [
      { left: 'Peru', right: 'Lima' },
      { left: 'Togo', right: 'Lomé' },
    ];
    const page = await asked(
      { question: { kind: 'match', prompt: 'Match.', format, pairs, distractors: ['Oslo'] } },
      PHONE,
    );
    await page.getByLabel(/^Peru/).selectOption({ value: 'Lima' });
    expect(await button(page, 'Answer').isDisabled()).toBe(true);
    await page.reload();
    await page.getByLabel(/^Togo/).selectOption({ value: 'Lomé' });
    expect(await overflow(page)).toBe(0);
    await press(page, 'Answer');
    expect([await scores(page), await stage(page)]).toEqual([
      [64, 60],
      expect.stringContaining('Peru → Lima'),
    ]);
  },
);

test('a question says when capital letters matter', async () => {
  const page = await asked({
    question: { kind: 'text', prompt: 'Cobalt?', accepted: ['Co'], caseSensitive: true },
  });
  expect(await stage(page)).toContain('Capital letters matter.');
  await page.keyboard.type('CO\n');
  expect(await scores(page)).toEqual([59, 60]);
});
