import { createGame, createHistory, saveHistory } from 'board-rules/quiz';
import { expect } from 'vitest';
import { focused, useBrowser } from './browser.js';

export const QUIZ = 'play/quiz/index.html';

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const stage = (page) => page.getByRole('region', { name: 'Play' }).innerText();
export const scores = async (page) => (await page.locator('.score').allInnerTexts()).map(Number);
export const cells = (page, name) =>
  page.getByRole('region', { name }).locator('td').allInnerTexts();

/** Presses buttons in turn. Whatever each does, the keyboard must have somewhere to go on from. */
export async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await expect.poll(() => focused(page), { message: `after ${name}` }).not.toBeNull();
  }
}

export const choose = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Chooses a file, and plays on it up to its first question. */
export async function askFrom(page, name, content) {
  await choose(page, name, content);
  await page.getByText(`Playing on ${name}`).waitFor();
  await askFirst(page);
}

/** Starts the game, and rolls until a team lands on a question. */
export async function askFirst(page) {
  await press(page, 'Start the game', 'Roll the die');
  while ((await button(page, /^Attempt easy/).count()) === 0) await press(page, 'Roll the die');
  await press(page, /^Attempt easy/);
}

export function useQuiz() {
  const open = useBrowser();

  /** Opens a saved game of Ada and Bo. Its die always shows 1, so Ada's first roll lands on square 1. */
  async function resume({ question, rules = {}, position = {}, players = ['Ada', 'Bo'] }, options) {
    const game = createGame({
      variant: 'quiz',
      players,
      seed: 1,
      rules: { dice: { sides: 1 }, ...(question && { questions: [question] }), ...rules },
      position,
    });
    const history = saveHistory(createHistory(game));
    const saved = JSON.stringify({ id: 'monday', bank: 'Test', history, showingMark: false });
    const page = await open(QUIZ, options);
    await page.evaluate((text) => localStorage.setItem('board-rules:quiz', text), saved);
    await page.reload();
    return page;
  }

  async function asked(setup, options) {
    const page = await resume(setup, options);
    await press(page, 'Roll the die', /^Attempt easy/);
    return page;
  }

  return { open, resume, asked };
}
