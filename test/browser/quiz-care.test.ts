// A class's work, and what a teacher needs to see, on the quiz page.
import { expect, test } from 'vitest';
import { confirm, doubleClick, focused, secondTab } from './helpers/browser.js';
import { button, cells, choose, press, QUIZ, stage, useQuiz } from './helpers/quiz-class.js';

const { open, asked } = useQuiz();
const essay = { kind: 'open', prompt: 'Why?' };

async function vote(page) {
  await press(page, 'Vote to end');
  await page.getByLabel('Bo votes to end').click();
  await press(page, 'Close');
}

const UPSETS = [
  ['a reload', (page) => page.reload()],
  ['a vote', vote],
  ['an undo', (page) => press(page, 'Undo', 'Redo')],
];

test.each(UPSETS)('an unsent answer and unsent feedback outlive %s', async (_, upset) => {
  const page = await asked({ question: essay });
  const field = page.getByRole('textbox');
  await field.fill('Because');
  await upset(page);
  expect(await field.inputValue()).toBe('Because');
  await press(page, 'Answer');
  expect(await field.inputValue()).toBe('');
  await field.fill('Say more');
  await upset(page);
  expect(await field.inputValue()).toBe('Say more');
});

test('a ticked option outlives a reload, and is not shown to the next team', async () => {
  const question = { kind: 'choice', prompt: 'Well?', options: ['yes', 'no'], correct: [0] };
  const page = await asked({ question });
  await page.locator('.option').first().click();
  await page.reload();
  expect(await page.getByRole('radio', { checked: true }).count()).toBe(1);
  await press(page, 'Give up', 'Continue', 'Roll the die', /^Attempt easy/);
  expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
});

test('another tab follows the game, and a double click on Roll attempts nothing', async () => {
  const page = await asked({ question: essay });
  await press(page, 'Undo', 'Undo');
  const tab = await secondTab(page);
  await doubleClick(button(page, 'Roll the die'));
  expect(await stage(page)).toContain('Attempt easy');
  await expect.poll(() => stage(tab)).toContain('Attempt easy');
});

test('the teacher’s file is still the bank after a reload, until it is put away', async () => {
  const page = await open(QUIZ);
  await choose(page, 'mine.csv', 'Question,Answer\nCapital of Peru?,Lima\n');
  await page.getByText('Playing on mine.csv').waitFor();
  await press(page, 'Start the game');
  await page.reload();
  await press(page, 'Teacher', 'Abandon the game');
  await confirm(page, 'Abandon the game');
  await page.getByText('Playing on mine.csv').waitFor();
  await press(page, 'Use the built-in bank');
  await page.reload();
  await page.getByText('Playing on the built-in bank').waitFor();
});

test('Enter goes from name to name, and then to Start', async () => {
  const page = await open(QUIZ);
  await page.getByLabel('Name 1').press('Enter');
  await page.keyboard.type('Bo');
  await page.keyboard.press('Enter');
  expect(await page.getByLabel('Name 2').inputValue()).toBe('Bo');
  expect(await focused(page)).toBe('Start the game');
});

test('the leaderboard shows each game with its grade, and those of other settings', async () => {
  const page = await open(QUIZ);
  const game = (id, score, grade) => ({
    id,
    rounds: 5,
    results: [{ name: 'Ada', score, grade, won: true, disqualified: false }],
  });
  const games = [
    game('2026-03-02T12:00:00.000Z a', 84, 'A'),
    game('2026-03-09T12:00:00.000Z b', 69, 'C'),
  ];
  await page.evaluate(
    (text) => localStorage.setItem('board-rules:quiz-leaderboard:week1.csv, 5 rounds', text),
    JSON.stringify({ format: 1, games }),
  );
  await page.reload();
  await page.getByText('No game has finished yet.').waitFor();
  await page.getByLabel('one for each bank').selectOption('week1.csv, 5 rounds');
  expect(await cells(page, 'Leaderboard')).toEqual(['1', 'Ada', '84 (A)', '2', '2', '76.5']);
  expect(await cells(page, 'Games')).toEqual([
    ...[expect.stringMatching(/Mar 2026/), 'Ada: 69 (C)', '5'],
    ...[expect.stringMatching(/Mar 2026/), 'Ada: 84 (A)', '5'],
  ]);
});
