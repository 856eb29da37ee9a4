import { expect, test } from 'vitest';
import { startApp } from '../classroom/app.js';
import { confirm, downloaded, overflow, PHONE, useBrowser } from './helpers/browser.js';

const open = useBrowser();

const BANK = [
  {
    kind: 'choice',
    prompt: 'The capital of Peru?',
    options: ['Lima', 'Quito'],
    correct: [0],
    explanation: 'It lies on the coast.',
  },
];

const press = (page, name) => page.getByRole('button', { name }).first().click();
const shows = (page, text) => page.getByText(text).first().waitFor();

async function choose(phone, option) {
  await phone.getByRole('radio', { name: option }).check();
  await press(phone, 'Answer');
}

test('a teacher, a projector and three phones play a question, and the teacher marks it', async () => {
  const { link } = await startApp();
  const root = `${link.origin}/`;
  const teacher = await open(`teacher${link.hash}`, { root });
  const file = {
    name: 'peru.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(BANK)),
  };
  await teacher.locator('input[type=file]').first().setInputFiles(file);
  await shows(teacher, 'Playing on peru.json');
  await teacher.getByRole('radio', { name: '1', exact: true }).check();
  await teacher.getByLabel('Seconds for a question').fill('600');
  await teacher.getByLabel('Rounds').fill('50');
  await teacher.getByLabel('The teacher marks every answer').check();
  await press(teacher, 'Open the lesson');
  const projectorLink = await teacher
    .getByRole('link', { name: 'Open the projector' })
    .getAttribute('href');
  expect(teacher.url()).not.toContain(link.hash);

  const projector = await open(projectorLink.slice(1), { root });
  const code = await projector.locator('.join-code').textContent();
  await projector.getByAltText(`QR code for ${root}#${code}`).waitFor();
  async function join(name) {
    const phone = await open(`#${code}`, { root, ...PHONE });
    await phone.getByLabel('Your name').fill(name);
    await press(phone, 'Join');
    await phone.getByRole('heading', { name }).waitFor();
    return phone;
  }
  const [ada, bo] = [await join('Ada'), await join('<b>Bo</b>')];
  await shows(projector, '<b>Bo</b>');
  await press(teacher, 'Start the game');

  // A roll may land on a corner, and the only team then rolls again.
  const nextMove = ada.getByRole('button', { name: /^(Roll|Attempt)/ }).first();
  while ((await nextMove.textContent()) === 'Roll') {
    const story = await ada.locator('.story').textContent();
    await nextMove.click();
    await expect.poll(() => ada.locator('.story').textContent()).not.toBe(story);
  }
  await press(ada, /^Attempt the easy question for 4 points$/);

  await choose(ada, 'Lima');
  await shows(projector, '1 of 2 have answered');
  await projector.getByRole('timer').waitFor();
  await ada.reload();
  await shows(ada, 'Your answer is saved');
  const cy = await join('Cy');
  expect(await overflow(cy)).toBe(0);
  await press(teacher, 'Pause');
  await shows(bo, 'The teacher has paused the game.');
  await press(teacher, 'Resume');
  await choose(bo, 'Quito');
  await choose(cy, 'Lima');

  await teacher.getByText('Mark the answers (3 left)').click();
  await press(teacher.getByRole('group', { name: '<b>Bo</b>' }), 'Wrong');
  await shows(bo, 'Not this time');
  await teacher.getByRole('button', { name: 'Right' }).last().click();
  await shows(ada, 'You were right');
  await press(teacher, 'Show how many chose each option');
  await projector.getByRole('row', { name: /Lima.*2/ }).waitFor();
  expect(await projector.content()).not.toContain('on the coast');

  await teacher.getByLabel('Name of Ada').fill('Ada L');
  await teacher.keyboard.press('Enter');
  await ada.getByRole('heading', { name: 'Ada L' }).waitFor();
  await teacher.getByRole('button', { name: 'Remove' }).last().click();
  await confirm(teacher, 'Remove');
  await shows(cy, 'Join the quiz');
  await press(teacher, 'End the game');
  await confirm(teacher, 'End the game');
  await shows(projector, 'The game is over');
  expect(String(await downloaded(teacher, 'Download the results'))).toMatch(
    /"Ada L","Red team",,1,0,100.*"<b>Bo<\/b>","Red team",,0,1,0.*"Cy","Red team",,1,0/s,
  );
});
