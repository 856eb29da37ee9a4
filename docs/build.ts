// Builds the documentation site.
//   --base PATH    the path at which the site will be served, such as /board-rules/ (default: /)
//   --out FOLDER   where to write it (default: site)
//   --page NAME    builds only that playable page; may be repeated
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundlePage } from './builder/bundle.js';
import { writeFolderPage } from './builder/folder-page.js';
import { brokenLinks } from './builder/links.js';
import { copyGuides, writeExamples } from './builder/source.js';
import { PAGES, type Page } from './play/shared/pages.js';

const { values } = parseArgs({
  options: {
    base: { type: 'string', default: '/' },
    out: { type: 'string', default: 'site' },
    page: { type: 'string', multiple: true },
  },
});
const base = posix.join('/', values.base, '/');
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
  // These are slow to load, and a playable page does not need them.
  const { writeReference } = await import('./builder/reference.js');
  const { writePictures } = await import('./builder/pictures.js');
  const { build } = await import('vitepress');
  copyGuides();
  writeExamples();
  writePictures();
  const documented = await writeReference();
  // VitePress loads its configuration file by itself, and that file needs the base.
  process.env.DOCS_BASE = base;
  await build('docs', { outDir: site });
  await buildPages(PAGES);
  writeFolderPage(site);
  const faults = brokenLinks(site, base);
  if (!documented) faults.push('The reference has the faults listed above.');
  if (faults.length > 0) fail(faults.join('\n'));
}

await (values.page ? buildPages(values.page.map(pageNamed)) : buildSite());
console.log(`Built ${site}`);
