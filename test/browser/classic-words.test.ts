// What the classic page says, and in which language.
import { expect, test } from 'vitest';
import { overflow, PHONE, retype } from './helpers/browser.js';
import { CLASSIC, owned, rolling, tableAt, useTable } from './helpers/classic-table.js';

const { open, sit } = useTable();

test('the language changes during a game: header, title and bots’ names too', async () => {
  const { page, answer } = await sit(rolling([1, 2]), ['person', 'trader'], PHONE);
  await answer('Roll');
  await page.getByLabel('Language').selectOption('Español');
  await page.getByRole('button', { name: /^Comprar Whitechapel Road/ }).waitFor();
  expect(await page.title()).toBe('Clásico | board-rules');
  expect(await page.locator('html').getAttribute('lang')).toBe('es');
  expect(await page.getByRole('banner').textContent()).not.toMatch(
    /Classic|Quiz|Simulator|Starter|Docs|Light|Dark/,
  );
  expect(await page.getByRole('row', { name: 'Bo' }).innerText()).toContain('bot negociante');
  expect(await overflow(page)).toBe(0);
  await page.getByRole('button', { name: 'Nueva partida' }).click();
  expect(await page.locator('main').textContent()).not.toMatch(/trader|passive|random|expert\b/);
});

test('the warnings about saving are in Spanish too', async () => {
  const page = await open(CLASSIC);
  await page.getByLabel('Language').selectOption('Español');
  await page.evaluate(() => localStorage.setItem('board-rules:classic', '{'));
  await page.reload();
  const notice = page.locator('.notice');
  expect(await notice.locator('p').innerText()).toMatch(/^No se ha podido cargar [^.]*\.$/);
  await notice.getByRole('button', { name: 'Descartarla' }).click();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.getByRole('button', { name: 'Empezar la partida' }).click();
  expect(await notice.innerText()).toContain('bloqueado o lleno');
});

test.each(['English', 'Español'])(
  'in %s, no number of a square or an offer is shown',
  async (language) => {
    const setup = rolling([1, 2], { position: { squares: owned(2, [39]) } });
    const { page, press, answer } = await sit(setup);
    async function check() {
      await page.locator('.settings select').first().selectOption(language);
      await page.getByRole('button', { name: /^(Summary|Resumen)$/ }).click();
      const text = await page.locator('main').innerText();
      expect(text).not.toMatch(/#\d|\((offer|oferta) \d/);
      expect(await page.getByRole('dialog').innerText()).toMatch(/Mayfair.*Old Kent Road, /s);
      await page.keyboard.press('Escape');
      await page.locator('.settings select').first().selectOption('English');
    }
    await press('Trade');
    await page.getByLabel('Cash').first().fill('10');
    await press('Make the offer');
    await check();
    for (const name of ['Reject', 'Roll']) await answer(name);
    await check();
    await answer('Decline');
    await check();
  },
);

test('two players cannot start with the same name', async () => {
  const { page, press } = tableAt(await open(CLASSIC));
  await retype(page.getByLabel('Name of player 3'), ' ada');
  await press('Start the game');
  expect(await page.getByRole('alert').innerText()).toBe('Another player is already called ada.');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Name of player 3');
});

test('the host cannot give a player another’s name', async () => {
  const { page, press, log } = await sit({ extensions: ['hostControls'] });
  await press('Host');
  await page.getByLabel('New name for Bo').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByText('Another player is already called Ada.').waitFor();
  expect(await log()).not.toContain('Bo');
});

test('the short game mentions its free deeds, in the form and at the start', async () => {
  const { page, press, log } = tableAt(await open(CLASSIC));
  await page.getByLabel(/^Short game.*3 free deeds/).check();
  await press('Start the game');
  expect(await log()).toContain('Everyone has been dealt free deeds.');
});
