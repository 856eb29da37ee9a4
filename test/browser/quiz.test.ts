import { algorithmQuestions, revealQuestion } from 'board-rules/quiz';
import { expect, test } from 'vitest';
import {
  confirm,
  doubleClick,
  downloaded,
  focused,
  overflow,
  PHONE,
  retype,
} from './helpers/browser.js';
import {
  button,
  cells,
  choose,
  press,
  QUIZ,
  scores,
  stage,
  useQuiz,
} from './helpers/quiz-class.js';

const { open, resume, asked } = useQuiz();
const MARKUP = '<img src=x onerror=alert(1)>';

async function builtInKey(page) {
  const prompt = await page.locator('#prompt').textContent();
  return revealQuestion(algorithmQuestions.find((question) => question.prompt === prompt));
}

/** Picks or types the right answer to a question of the built-in bank, by keyboard. */
async function keyIn(page) {
  const { kind, answers } = await builtInKey(page);
  const options = await page.locator('.option .passage').allTextContents();
  if (options.length === 0) return page.keyboard.type(answers[0]);
  for (const option of options) {
    if (answers.includes(option)) await page.keyboard.press('Space');
    if (option === options.findLast((other) => answers.includes(other))) return;
    await page.keyboard.press(kind === 'multi' ? 'Tab' : 'ArrowDown');
  }
}

const optionNamed = (page, text) =>
  page.locator('.option', { has: page.locator('.passage').getByText(text, { exact: true }) });

const yesNo = { kind: 'choice', prompt: 'Is it?', options: ['yes', 'no'], correct: [0] };

test('the keyboard alone plays a lesson on a phone, across reloads, to one leaderboard entry', async () => {
  const page = await open(QUIZ, { ...PHONE, colorScheme: 'dark' });
  await page.getByText('model-written').waitFor();
  await page.getByLabel('Name 1').fill(MARKUP);
  await retype(page.getByLabel('Rounds, or'), '3');
  expect(await overflow(page)).toBe(0);
  await page.keyboard.press('Enter');
  await page.getByText('Round 1 of 3').waitFor();

  let answered = 0;
  for (let step = 1; (await page.locator('.game').count()) > 0; step++) {
    if (step % 5 === 0) {
      const before = await stage(page);
      await page.reload();
      expect(await stage(page)).toBe(before);
    }
    expect([await focused(page), await overflow(page)]).toEqual([expect.any(String), 0]);
    if ((await page.locator('.answer-form').count()) > 0) {
      await keyIn(page);
      answered++;
    }
    await page.keyboard.press('Enter');
  }

  expect(await page.locator('h1').innerText()).toContain('The last round is over.');
  const report = (await downloaded(page, 'Download the class report')).toString();
  const rows = report.split('\r\n').slice(1, 3);
  const [right, wrong] = [6, 7].map((at) => rows.reduce((n, row) => n + +row.split(',')[at], 0));
  expect([right, wrong]).toEqual([answered, 0]);
  await page.reload();
  await page.getByRole('list', { name: 'Results' }).getByText(MARKUP).waitFor();
  expect([await page.locator('main img').count(), await overflow(page)]).toEqual([0, 0]);
  await press(page, 'New game');
  await confirm(page, 'New game');
  const board = await cells(page, 'Leaderboard');
  expect([board.length, board[3], board[9]]).toEqual([12, '1', '1']);
});

test('a right answer takes the square and is explained, and undo takes it back', async () => {
  const page = await asked({});
  const { explanation } = await builtInKey(page);
  expect(await page.content()).not.toContain(explanation);
  await keyIn(page);
  await press(page, 'Answer');
  expect(await stage(page)).toContain(explanation);
  expect(await scores(page)).toEqual([64, 60]);
  await press(page, 'Continue', 'Roll the die');
  expect(await page.locator('.square').nth(1).textContent()).toContain(
    'owned by Ada, solved to easy',
  );
  await press(page, /^Pass pay 0.5 rent/, 'Explanations');
  expect(await page.getByRole('dialog').innerText()).toContain(explanation);
  await press(page, 'Close');
  expect(await scores(page)).toEqual([64.5, 59.5]);
  await press(page, 'Undo', 'Undo', 'Undo');
  expect(await scores(page)).toEqual([60, 60]);
  await press(page, 'Undo', 'Undo', 'Redo');
  expect(await stage(page)).toContain('Attempt easy');
});

test('several options are picked, and a wrong answer does not give the key away', async () => {
  const options = ['2', '4', '5'];
  const question = { kind: 'multi', prompt: 'Primes?', options, correct: [0, 2] };
  const page = await asked({ question: { ...question, explanation: 'SECRET' } });
  await optionNamed(page, '2').click();
  await press(page, 'Answer');
  expect(await page.content()).not.toContain('SECRET');
  await press(page, 'Continue', 'Roll the die', /^Attempt easy/);
  for (const option of ['2', '4', '5', '4']) await optionNamed(page, option).click();
  await press(page, 'Answer');
  expect(await scores(page)).toEqual([59, 64]);
});

test('code keeps its lines, and what is no number is refused at no cost', async () => {
  const code = 'for i in range(3):\n    if i<2:\n        print(i)';
  const question = { kind: 'number', prompt: `How many lines?\n${code}`, value: 2 };
  const page = await asked({ question }, PHONE);
  expect(await page.locator('#prompt code').innerText()).toBe(code);
  await page.keyboard.type('two\n');
  expect(await page.getByRole('alert').innerText()).toContain('The answer must be a number');
  await page.getByRole('textbox').fill('2.0');
  await press(page, 'Answer');
  expect(await scores(page)).toEqual([64, 60]);
});

test('the teacher marks an open answer, and sees the key only by asking', async () => {
  const question = { kind: 'open', prompt: 'Why?', explanation: 'SECRET' };
  const page = await asked({ question });
  await page.keyboard.type(MARKUP);
  await doubleClick(button(page, 'Answer'));
  await page.keyboard.press('Enter');
  expect(await scores(page)).toEqual([60, 60]);
  expect(await stage(page)).toContain(MARKUP);
  expect(await page.content()).not.toContain('SECRET');
  await press(page, /^Show the key/);
  expect(await stage(page)).toContain('SECRET');
  await page.getByLabel('Feedback').fill('Well argued');
  await press(page, 'Right');
  expect(await stage(page)).toContain('Well argued');
  await press(page, 'Continue', 'Roll the die', /^Attempt medium/, 'Answered aloud');
  expect(await page.content()).not.toContain('SECRET');
  await press(page, 'Wrong');
  expect(await scores(page)).toEqual([64, 58]);
});

test('all three tokens are spent in one turn', async () => {
  const question = { kind: 'text', prompt: 'Capital of Peru?', accepted: ['Lima'] };
  const tokens = { block: 1, extraTry: 1, skipLevel: 1 };
  const page = await resume({ question, position: { players: [{ tokens }, { square: 1 }] } });
  await page.getByLabel('Square to block').selectOption('Square 2');
  await press(page, 'Block it', 'Roll the die');
  await page.getByLabel('Spend an extra try').check();
  await press(page, /^Skip to hard/);
  await page.keyboard.type('Quito\n');
  await page.getByText('the extra try made it free').waitFor();
  await page.keyboard.type(' lima\n');
  await press(page, 'Continue', 'Roll the die');
  expect(await stage(page)).toContain('Bo is blocked');
  expect([await scores(page), await page.locator('.holding').count()]).toEqual([[72, 60], 0]);
});

test('a vote ends the game, and a game that is reopened is still recorded once', async () => {
  const page = await asked({ question: yesNo, rules: { maxRounds: 10, minQuestions: 1 } });
  await press(page, 'Give up', 'Continue', 'Vote to end');
  await page.getByLabel('Ada votes to end').check();
  await page.getByLabel('Bo votes to end').click();
  expect(await page.locator('h1').innerText()).toBe('The players agree to end the game. Bo wins.');
  await page.getByText('Bo had no turn, and so has no grade.').waitFor();
  await press(page, 'Undo the last move', 'Roll the die', /^Attempt easy/);
  await optionNamed(page, 'yes').click();
  await press(page, 'Answer', 'Continue', 'Teacher', 'End the game and give grades');
  await press(page, 'Show the grades');
  // Bo is graded on answers. By the score, 64 would be a D.
  expect(await cells(page, 'Leaderboard')).toEqual([
    ...['1', 'Bo', '64 (A)', '1', '1', '64.0'],
    ...['2', 'Ada', '59 (F)', '1', '0', '59.0'],
  ]);
  const grades = await page.locator('.placing-grade').allTextContents();
  expect(grades).toEqual(['Grade A', 'Grade F']);
  await press(page, 'Clear the leaderboard');
  await confirm(page, 'Clear the leaderboard');
  await page.getByText('No game has finished yet.').waitFor();
});

test('a lone player who falls below zero is out, and nobody wins', async () => {
  const position = { players: [{ score: 0.5 }] };
  const page = await asked({ question: yesNo, players: ['Ada'], position });
  await press(page, 'Give up');
  expect(await stage(page)).toContain('Answer: yes');
  await press(page, 'See the results');
  expect(await page.locator('h1').innerText()).toBe('Every player is out. Nobody wins.');
  await press(page, 'Show the grades');
  expect((await cells(page, 'Leaderboard'))[2]).toBe('-0.5 (F, out)');
});

test('the teacher skips a turn and takes a player out, and a double click abandons nothing', async () => {
  const page = await resume({ players: ['Ada', 'Bo', 'Cy'] });
  await press(page, 'Teacher', 'Skip Ada’s turn', 'Teacher', 'Take Bo out of the game');
  expect(await stage(page)).toContain('Cy to roll');
  await press(page, 'Teacher');
  await doubleClick(button(page, 'Abandon the game'));
  await confirm(page, 'Abandon the game');
  expect(await focused(page)).toBe('Start the game');
});

test('a file is previewed with what it skipped, and after a bad one the page asks before it starts', async () => {
  const page = await open(QUIZ);
  const template = await downloaded(page, 'Download the template');
  await choose(page, 'mine.csv', `${template}Who knows?,,Ada,Bo,,,Sorting,easy,,\n`);
  await page.getByText('7 questions loaded and 1 skipped.').waitFor();
  expect(await cells(page, 'Skipped')).toEqual(['Row 9', 'Who knows?\nNo right answer is given.']);
  expect(await page.getByRole('list', { name: 'Squares' }).locator('li').count()).toBe(20);
  expect(await page.content()).not.toContain('9.97');
  await choose(page, 'notes.txt', 'Dear diary');
  expect(await page.getByRole('alert').innerText()).toContain('notes.txt');
  await press(page, 'Start the game');
  expect(await page.getByRole('dialog').innerText()).toContain('notes.txt was not loaded');
  await confirm(page, 'Play on mine.csv');
  expect(await page.locator('.ring').innerText()).toContain('Complexity');
});

test('a dropped file plays', async () => {
  const page = await open(QUIZ);
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['$CATEGORY: Rivers\n\nThe Nile is long. {T}'], 'rivers.gift'));
    return dragged;
  });
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await page.getByText('Playing on rivers.gift').waitFor();
  await press(page, 'Start the game');
  expect(await page.locator('.ring').getByText('Rivers').count()).toBe(20);
});

test('a projector shows the board and the longest question without scrolling', async () => {
  const size = ({ prompt, options = [] }) => `${prompt}${options}`.length;
  const [question] = algorithmQuestions.toSorted((a, b) => size(b) - size(a));
  const players = ['Ada', 'Bo', 'Cy', 'Di'];
  const page = await resume({ question, players }, { viewport: { width: 1280, height: 720 } });
  const hidden = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  await press(page, 'Roll the die');
  expect(await hidden()).toBe(0);
  await press(page, /^Attempt easy/);
  expect(await hidden()).toBe(0);
  const type = await page.locator('#prompt').evaluate((text) => getComputedStyle(text).fontSize);
  expect(Number.parseFloat(type)).toBeGreaterThanOrEqual(30);
});
