// Builds the site. `--page NAME` builds that playable page alone, and `--out FOLDER` moves the site.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundlePage } from './builder/bundle.js';
import { brokenLinks } from './builder/links.js';
import { PAGES, type Page } from './play/shared/pages.js';

const { values } = parseArgs({
  options: { page: { type: 'string', multiple: true }, out: { type: 'string', default: 'site' } },
});
const site = resolve(values.out);
const favicon = join(site, 'assets/favicon.svg');

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function pageNamed(wanted: string): Page {
  const names = PAGES.map(({ name }) => name);
  return (
    PAGES.find(({ name }) => name === wanted) ?? fail(`--page must be ${names.join(', or ')}.`)
  );
}

async function buildPages(pages: readonly Page[]): Promise<void> {
  cpSync(new URL('favicon.svg', import.meta.url), favicon);
  await Promise.all(pages.map((page) => bundlePage(page, site)));
}

async function buildSite(): Promise<void> {
  if (existsSync(site) && readdirSync(site).length > 0 && !existsSync(favicon)) {
    fail(`${site} holds files that are not the site's, and building would delete them.`);
  }
  // Typedoc is slow to load, and a page alone does not need it.
  const { buildReference } = await import('./builder/reference.js');
  const documented = await buildReference(site);
  await buildPages(PAGES);
  const faults = brokenLinks(site);
  if (!documented) faults.push('The guides or the reference have the faults listed above.');
  if (faults.length > 0) fail(faults.join('\n'));
}

await (values.page ? buildPages(values.page.map(pageNamed)) : buildSite());
console.log(`Built ${site}`);
