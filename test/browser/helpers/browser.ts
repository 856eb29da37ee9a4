import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { FIREFOX, imitateDoubleClick, launchFirefox, readLinkedFile } from './firefox.js';

export const SITE = resolve(process.env.SITE ?? 'site');
export const PHONE = { viewport: { width: 360, height: 740 } };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Put Chromium on PATH, or name it in CHROMIUM_PATH.');
  return found;
}

interface Options extends BrowserContextOptions {
  /** The address of the site's folder. By default it is opened from the disk. */
  root?: string;
  /** Runs in each document before its own scripts. */
  before?: () => void;
}

/**
 * Starts a browser for a test file, and gives `open('play/quiz/index.html')`. The test that opens
 * a page fails on any console error, uncaught exception or request outside the site.
 */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await (FIREFOX
      ? launchFirefox()
      : chromium.launch({ executablePath: findChromium(), args: FLAGS }));
  });
  afterAll(() => browser?.close());

  return async (path: string, options: Options = {}) => {
    const { root = `${pathToFileURL(SITE)}/`, before, ...settings } = options;
    const context = await browser.newContext({
      viewport: { width: 1366, height: 900 },
      ...settings,
    });
    const faults: string[] = [];
    context.setDefaultTimeout(30_000);
    context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
    await context.route(
      ({ href }) => !href.startsWith(root) && !/^(blob|data):/.test(href),
      (route) => {
        faults.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(root + path);
    return page;
  };
}

/** The text of the focused element, or `null` if focus has been lost. */
export function focused(page: Page) {
  return page.evaluate(() => {
    const { activeElement: element, body } = document;
    return !element || element === body || element.matches(':disabled')
      ? null
      : element.textContent;
  });
}

/** How many pixels the page is wider than its window. */
export function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
}

/** The same page in another tab, which shares its storage. */
export async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** Goes ahead where the page asks first. */
export const confirm = (page: Page, name: string) =>
  page.getByRole('dialog', { name, exact: true }).getByRole('button', { name }).click();

/** Holds Enter down until it has repeated many times. */
export async function holdEnter(page: Page, presses = 15) {
  for (let press = 0; press < presses; press++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
}

/** The bytes of the file that a button hands over. */
export async function downloaded(page: Page, name: string) {
  const press = () => page.getByRole('button', { name, exact: true }).click();
  if (FIREFOX) return readLinkedFile(page, press);
  const [file] = await Promise.all([page.waitForEvent('download'), press()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

/** Types over what a field holds. In Firefox, `fill` would add to a number. */
export async function retype(field: Locator, text: string) {
  await field.press('ControlOrMeta+a');
  await field.page().keyboard.type(text);
}

export const doubleClick = (target: Locator) =>
  FIREFOX ? imitateDoubleClick(target) : target.dblclick({ delay: 50 });
