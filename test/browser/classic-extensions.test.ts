import { readFileSync } from 'node:fs';
import { unwrap } from 'board-rules';
import { expect, test } from 'vitest';
import { engineOf, SHIPPED, TOWN } from '../../docs/play/classic/game/variant.js';
import { townRules } from '../../examples/our-town/town.js';
import { filesIn } from '../docs/snippets.js';
import { confirm, focused, overflow, PHONE, retype } from './helpers/browser.js';
import { CLASSIC, owned, rolling, tableAt, useTable } from './helpers/classic-table.js';

const { open, sit } = useTable();
const town = { extensions: TOWN.map(({ name }) => name), rules: townRules };

test('the page names none of the extensions’ phases', () => {
  const phases = [...SHIPPED, ...TOWN].flatMap(({ phases = {} }) => Object.keys(phases));
  const source = filesIn('docs/play/classic', /\.tsx?$/).map((file) => readFileSync(file, 'utf8'));
  expect(phases.sort()).toEqual(['incomeTax', 'pact', 'platform', 'question']);
  expect(phases.filter((phase) => source.join().includes(`'${phase}'`))).toEqual([]);
});

test('Income Tax offers its choice, across a reload', async () => {
  const { page, answer, cash } = await sit(rolling([1, 3], { extensions: ['incomeTaxChoice'] }));
  await answer('Roll');
  await page.reload();
  await answer('Pay a share of your worth');
  expect((await cash())[0]).toBe('£1,350');
});

test('the host renames a player, skips a turn and ends the game, and can take that back', async () => {
  const position = { players: [{}, { cash: 2000 }] };
  const { page, next, press } = await sit({ extensions: ['hostControls'], position });
  await press('Host');
  await page.getByLabel('New name for Bo').fill('Bea');
  await page.keyboard.press('Enter');
  for (const name of ['Host', 'Skip Ada’s turn']) await press(name);
  expect(await next.innerText()).toContain('Bea must roll.');
  for (const name of ['Host', 'End the game now']) await press(name);
  await confirm(page, 'End the game now');
  expect(await next.innerText()).toContain('The host ends the game. Bea wins.');
  await press('Undo');
  expect(await next.innerText()).toContain('Bea must roll.');
});

test('in our town a player borrows, and rides the subway', async () => {
  const { page, press, answer, cash, square } = await sit(rolling([1, 1], town));
  await press('Borrow £500, and repay £110 a turn for 5 turns');
  for (const name of ['Roll', 'Take the subway']) await answer(name);
  expect(await square(22)).toBe('North Subway, Ada is here');
  expect((await cash())[0]).toBe('£1,970');
  await press('Summary');
  expect(await page.getByRole('dialog').innerText()).toContain('Instalments still owed: Ada (5).');
});

test('in our town a right answer halves the rent, and rivals agree a pact', async () => {
  const position = { squares: owned(2, [1, 3], 1) };
  const { page, next, press, answer, cash } = await sit(rolling([1, 2], { ...town, position }));
  await answer('Roll');
  const [, a, b] = (await next.innerText()).match(/what is (\d+) × (\d+)/);
  expect(await next.locator('.primary').count()).toBe(0);
  await answer(`Answer ${a * b}$`);
  expect(await next.innerText()).toContain(`Ada is right: ${a} × ${b} is ${a * b}.`);
  expect(await cash()).toEqual(['£1,490', '£1,510']);
  await press('Offer Bo a pact');
  await answer('Agree to the pact');
  await press('Summary');
  expect(await page.getByRole('dialog').innerText()).toContain('Pacts: Ada–Bo.');
});

test('in our town a wrong answer is called wrong, and a bot’s refusal of a pact is shown', async () => {
  const position = { squares: owned(2, [1, 3], 1) };
  const setup = rolling([1, 2], { ...town, position });
  const { next, press, answer, cash } = await sit(setup, ['person', 'passive']);
  await answer('Roll');
  const [, a, b] = (await next.innerText()).match(/what is (\d+) × (\d+)/);
  await answer(`Answer (?!${a * b}$)`);
  expect(await next.innerText()).toContain(`Ada is wrong: ${a} × ${b} is ${a * b}.`);
  expect(await cash()).toEqual(['£1,480', '£1,520']);
  await press('Offer Bo a pact');
  await next.getByText('Bo refuses a pact with Ada.').waitFor();
});

test('the right answer to our town’s question is not always in the same place', () => {
  const { createGame, resolveSquare, legalMoves, variant } = engineOf(town.extensions);
  const places = Array.from({ length: 30 }, (_, seed) => {
    const start = createGame({
      variant: variant.name,
      seed,
      position: { squares: owned(2, [39]) },
    });
    const game = unwrap(resolveSquare(start, { player: 1, square: 39 }));
    return legalMoves(game, 1).findIndex(({ product }) => product === game.phase.a * game.phase.b);
  });
  expect(new Set(places)).toEqual(new Set([0, 1, 2]));
});

test('our town with every extension plays to its end in Spanish, on a phone', async () => {
  const page = await open(CLASSIC, PHONE);
  const { press, square, log } = tableAt(page);
  await page.getByLabel('Language').selectOption('Español');
  await page.getByLabel('Edición').selectOption('Nuestro pueblo');
  for (const { name } of SHIPPED) await page.locator(`[name=${name}]`).check();
  await retype(page.getByLabel('Límite de rondas'), '0');
  await press('Empezar la partida');
  expect(await page.getByRole('alert').innerText()).toMatch(/^Límite de rondas debe /);
  await retype(page.getByLabel('Límite de rondas'), '6');
  await page.getByLabel('Semilla').fill('pueblo');
  await press('Empezar la partida');
  expect(await log()).toContain('para ver quién empieza');
  await page.reload();
  expect(await square(2)).toContain('Metro Sur');
  await page.getByLabel('Ritmo de los bots').selectOption('Al instante');
  const next = page.getByRole('region', { name: 'Próxima jugada' });
  for (;;) {
    await next.getByRole('button', { disabled: false }).first().waitFor();
    expect(await page.locator('main').innerText()).not.toMatch(
      /\b(the|must|to|for|undefined)\b|£/i,
    );
    expect(await overflow(page)).toBe(0);
    const label = await focused(page);
    if (label === 'Jugar otra vez') break;
    if (label) await page.keyboard.press('Enter');
    else await next.getByRole('button', { name: 'Pasar' }).click();
  }
  expect(await next.getByRole('heading').innerText()).toMatch(/^Ha terminado la última ronda/);
});
