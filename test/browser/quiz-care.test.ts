// A class's work, and what a teacher needs to see, on the quiz page.
import { expect, test } from 'vitest';
import { confirm, doubleClick, focused, PHONE, secondTab } from './helpers/browser.js';
import { button, cells, choose, press, QUIZ, stage, useQuiz } from './helpers/quiz-class.js';

const { open, resume, asked } = useQuiz();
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
  expect(await page.content()).not.toContain('(A)');
  await press(page, 'Show the grades');
  expect(await cells(page, 'Leaderboard')).toEqual(['1', 'Ada', '84 (A)', '2', '2', '76.5']);
  expect(await cells(page, 'Games')).toEqual([
    ...[expect.stringMatching(/Mar 2026/), 'Ada: 69 (C)', '5'],
    ...[expect.stringMatching(/Mar 2026/), 'Ada: 84 (A)', '5'],
  ]);
});

const yesNo = { kind: 'choice', prompt: 'Well?', options: ['yes', 'no'], correct: [0] };

test('the first answers do not show again after a reload or a game', async () => {
  const page = await open(QUIZ);
  const shown = async () => {
    await page.getByText('Playing on mine.csv').waitFor();
    return (await page.locator('main').innerText()).includes('Lima');
  };
  const file = 'Question,Answer,Notes\nCapital of Peru?,Lima,x\n';
  await choose(page, 'mine.csv', file);
  expect(await shown()).toBe(true);
  await press(page, 'Start the game', 'Teacher', 'Abandon the game');
  await confirm(page, 'Abandon the game');
  expect(await shown()).toBe(false);
  await choose(page, 'mine.csv', file);
  await expect.poll(shown).toBe(true);
  await page.reload();
  expect(await shown()).toBe(false);
});

test('a double click on Attempt picks no option', async () => {
  // Options this tall lie where the button was.
  const options = ['yes', 'no'].map((word) => `${word}\n`.repeat(12));
  const page = await resume({ question: { ...yesNo, options } });
  await press(page, 'Roll the die');
  const { x, y, width, height } = await button(page, /^Attempt easy/).boundingBox();
  await doubleClick(button(page, /^Attempt easy/));
  const underPointer = ([left, top]) => document.elementFromPoint(left, top).type;
  expect(await page.evaluate(underPointer, [x + width / 2, y + height / 2])).toBe('radio');
  expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
});

test('a mark keeps its own round, and stays through a vote and a reload', async () => {
  const page = await asked({ question: yesNo, position: { current: 2 } });
  await press(page, 'Give up');
  const before = await stage(page);
  await vote(page);
  await page.reload();
  expect([await stage(page), await page.locator('h1').innerText()]).toEqual([before, 'Round 1']);
  await press(page, 'Continue');
  await vote(page);
  expect([await stage(page), await page.locator('h1').innerText()]).toEqual([
    expect.stringContaining('Ada to roll'),
    'Round 2',
  ]);
});

async function wonByRed(options) {
  const page = await asked({ question: yesNo }, options);
  await page.locator('.option', { hasText: 'yes' }).click();
  await press(page, 'Answer', 'Continue', 'Teacher', 'End the game and give grades');
  return page;
}

test('grades show only when the teacher asks, and not again after a reload', async () => {
  const page = await wonByRed({});
  const grades = () => page.locator('.placing-grade').count();
  expect([await grades(), (await cells(page, 'Leaderboard'))[2]]).toEqual([0, '64']);
  await press(page, 'Show the grades');
  expect(await grades()).toBe(2);
  await page.reload();
  await button(page, 'Show the grades').waitFor();
  expect(await grades()).toBe(0);
});

test('the red team’s win is not red', async () => {
  const page = await wonByRed({});
  const colours = await page.locator('.won').evaluate((card) => {
    const { backgroundColor, borderTopColor } = getComputedStyle(card);
    return [backgroundColor, borderTopColor].map((colour) => colour.match(/[\d.]+/g).map(Number));
  });
  for (const [red, green] of colours) expect(green).toBeGreaterThan(red);
});

test('on a phone, the first screen links to the leaderboard, before and after a game', async () => {
  const isOnScreen = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  for (const page of [await open(QUIZ, PHONE), await wonByRed(PHONE)]) {
    const link = page.getByRole('link', { name: 'Go to the leaderboard' });
    expect(await link.evaluate(isOnScreen)).toBe(true);
    await link.click();
    await expect
      .poll(() => page.getByRole('heading', { name: 'Leaderboard' }).evaluate(isOnScreen))
      .toBe(true);
  }
});

test('teams whose names start alike have different pieces', async () => {
  const page = await resume({ players: ['Team 2', 'Team 3'] });
  const pieces = await page
    .locator('.scores .token')
    .evaluateAll((tokens) => tokens.map(({ innerHTML }) => innerHTML));
  expect(new Set(pieces).size).toBe(2);
});
