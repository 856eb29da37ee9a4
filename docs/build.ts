// Builds the site. `--page NAME` builds that playable page alone, and `--out FOLDER` moves the site.
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundlePage } from './builder/bundle.js';
import { PAGES } from './play/shared/pages.js';

const { values } = parseArgs({
  options: { page: { type: 'string', multiple: true }, out: { type: 'string', default: 'site' } },
});
const site = resolve(values.out);
const pages = values.page?.map(pageNamed) ?? PAGES;

function pageNamed(wanted: string) {
  const page = PAGES.find(({ name }) => name === wanted);
  if (!page) throw new Error(`--page must be one of ${PAGES.map(({ name }) => name).join(', ')}.`);
  return page;
}

await Promise.all(pages.map((page) => bundlePage(page, site)));
await cp(new URL('favicon.svg', import.meta.url), join(site, 'assets/favicon.svg'));
console.log(`Built ${site}`);
