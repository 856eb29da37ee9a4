import { expect, test } from 'vitest';
import { overflow, PHONE, useBrowser } from './helpers/browser.js';
import { cells, choose, press, QUIZ } from './helpers/quiz-class.js';

const open = useBrowser();

const rightAnswers = (page) =>
  page.getByRole('region', { name: 'First questions' }).locator('strong').allInnerTexts();

test('the teacher is shown both readings of the keys, and chooses', async () => {
  const page = await open(QUIZ);
  await choose(
    page,
    'bugs.csv',
    'question,choice1,choice2,choice3,answer\nHoney?,Ant,Bee,Fly,1\nWebs?,Ant,Bee,Spider,2',
  );
  await page.getByText('can be read in more than one way').waitFor();
  expect(await cells(page, 'The first option is 1')).toEqual(['Honey?', 'Ant', 'Webs?', 'Bee']);
  expect(await cells(page, 'The first option is 0')).toEqual(['Honey?', 'Bee', 'Webs?', 'Spider']);
  await press(page, 'The first option is 0');
  await expect.poll(() => rightAnswers(page)).toEqual(['Bee', 'Spider']);
  await page.getByLabel('the first option is number').selectOption('1');
  await expect.poll(() => rightAnswers(page)).toEqual(['Ant', 'Bee']);
});

test('a file whose encoding is not clear loads once the teacher names it', async () => {
  const page = await open(QUIZ);
  await choose(page, 'mac.csv', Buffer.from('question,answer\nCoffee?,caf\x8e', 'latin1'));
  await page.getByLabel('choose the file’s alphabet').selectOption('macintosh');
  await expect.poll(() => rightAnswers(page)).toEqual(['café']);
});

test('a table that is not clear loads once its columns are named, on a phone too', async () => {
  const page = await open(QUIZ, PHONE);
  await choose(page, 'farm.csv', 'Barks?,Dog,Cat,Cow\nFlies?,Owl,Eel,Pig');
  expect(await page.getByRole('alert').innerText()).toContain('not clear which columns');
  const role = (letter) => page.getByLabel(`Column ${letter}`);
  await role('C').selectOption('Wrong answers');
  await role('D').selectOption('Wrong answers');
  await role('B').focus();
  await role('B').selectOption('Right answer');
  await expect.poll(() => rightAnswers(page)).toEqual(['Dog', 'Owl']);
  expect(await role('B').evaluate((select) => select === document.activeElement)).toBe(true);
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await overflow(page)).toBe(0);
});

test('a row of headings in unknown words can be taken out of the cards', async () => {
  const page = await open(QUIZ);
  await choose(page, 'cards.csv', 'Land;Hauptstadt\nPeru;Lima');
  await page.getByLabel('The first row holds headings').click();
  await expect.poll(() => rightAnswers(page)).toEqual(['Lima']);
});

test('a Turkish file from Excel keeps its letters', async () => {
  const page = await open(QUIZ);
  await choose(
    page,
    'tr.csv',
    Buffer.from('soru;cevap\r\nEn uzun \xFDrmak hangisidir?;K\xFDz\xFDl\xFDrmak', 'latin1'),
  );
  await expect.poll(() => rightAnswers(page)).toEqual(['Kızılırmak']);
});
