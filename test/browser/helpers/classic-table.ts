import { unwrap } from 'board-rules';
import type { Page } from 'playwright-core';
import { engineOf } from '../../../docs/play/classic/game/variant.js';
import { retype, useBrowser } from './browser.js';

export const CLASSIC = 'play/classic/index.html';
const NAMES = ['Ada', 'Bo', 'Cy'];

/** A game in which the first player's first roll is these dice, and this face of the Speed Die. */
export function rolling(dice, setup = {}, speedDie = null) {
  const { extensions = [], ...rest } = setup;
  const { applyMove, createGame, variant } = engineOf(extensions);
  for (let seed = 0; seed < 10_000; seed++) {
    const game = createGame({ variant: variant.name, ...rest, seed });
    const { events } = unwrap(applyMove(game, { type: 'roll', player: 1 }));
    const roll = events.find((event) => event.type === 'rolled');
    if (`${roll.dice}` === `${dice}` && roll.speedDie === speedDie) return { ...setup, seed };
  }
  throw new Error('No seed gives that roll.');
}

export const owned = (owner, squares, houses = 0) =>
  Object.fromEntries(squares.map((square) => [square, { owner, houses }]));

export async function bid(page, name, amount) {
  const field = page.getByRole('form', { name: `Bidding by ${name}` }).getByLabel('Amount');
  await retype(field, `${amount}`);
  await field.press('Enter');
}

/** What a person at the page can see and do. */
export function tableAt(page: Page) {
  const next = page.getByRole('region', { name: 'Next move' });
  const named = (name: string) => ({ name: new RegExp(`^${name}`) });
  return {
    page,
    next,
    press: (name: string) => page.getByRole('button', named(name)).first().click(),
    answer: (name: string) =>
      next
        .getByRole('button', { ...named(name), disabled: false })
        .first()
        .click(),
    onDeed: (deed: string, name: string) =>
      page.getByRole('group', { name: deed }).getByRole('button', named(name)).press('Enter'),
    cash: () => page.locator('td.cash').allInnerTexts(),
    square: (at: number) => page.locator(`#square-${at}`).getAttribute('aria-label'),
    log: () => page.getByRole('log').innerText(),
  };
}

/** Gives `sit(setup, seats)`, which opens the page on a saved game. */
export function useTable() {
  const open = useBrowser();
  async function sit({ extensions, ...setup }, seats = ['person', 'person'], options = {}) {
    const players = NAMES.slice(0, seats.length);
    const engine = engineOf(extensions ?? []);
    const game = engine.createGame({ variant: engine.variant.name, players, seed: 1, ...setup });
    const history = engine.saveHistory(engine.createHistory(game));
    const save = JSON.stringify({ seats, extensions, history });
    const page = await open(CLASSIC, options);
    await page.evaluate((text) => localStorage.setItem('board-rules:classic', text), save);
    await page.reload();
    return tableAt(page);
  }
  return { open, sit };
}
