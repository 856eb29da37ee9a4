import { readdir } from 'node:fs/promises';
import { Application, Converter, Renderer } from 'typedoc';
import { PAGES } from '../play/shared/pages.js';
import { groupByTask, TASK_ORDER } from './tasks.js';

/** The reading order. A guide that is not listed comes after these. */
const GUIDES = [
  'getting-started',
  'starter',
  'quiz',
  'classic',
  'state',
  'moves',
  'events',
  'errors',
  'saves',
  'languages',
  'pictures',
  'house-rules',
  'extensions',
  'your-own-variant',
  'question-files',
  'judge',
  'results',
  'simulation',
  'comparing',
  'search',
  'many-machines',
  'odds',
  'bots',
  'react',
  'vue',
  'multiplayer',
  'own-server',
].map((name) => `${name}.md`);

/** Starts a link from the site's root, which typedoc has no way to write. */
const ROOT = 'site:';

async function guidesInOrder(): Promise<string[]> {
  const found = (await readdir('docs/guides')).filter((file) => file.endsWith('.md'));
  const ordered = new Set([...GUIDES.filter((file) => found.includes(file)), ...found]);
  return [...ordered].map((file) => `docs/guides/${file}`);
}

const addressOf = (page: string) => `${ROOT}play/${page}/index.html`;

const cards = PAGES.map(
  ({ name, title, summary }) => `<a href="${addressOf(name)}"><b>${title}</b>${summary}</a>`,
);

/** Empties the folder, writes the guides and the API reference, and says whether all was well. */
export async function buildReference(site: string): Promise<boolean> {
  const app = await Application.bootstrap({
    projectDocuments: [...(await guidesInOrder()), 'docs/performance.md', 'docs/architecture.md'],
    navigationLinks: Object.fromEntries(PAGES.map(({ name, title }) => [title, addressOf(name)])),
    groupOrder: ['Documents', 'Modules', ...TASK_ORDER, '*'],
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => groupByTask(project));
  app.renderer.on(Renderer.EVENT_END_PAGE, (page) => {
    const up = '../'.repeat(page.url.split('/').length - 1);
    page.contents = page.contents
      ?.replace('<div class="play-cards">', (opening) => opening + cards.join(''))
      .replaceAll(`href="${ROOT}`, `href="${up}`)
      // From a folder, a browser refuses the icons' file. Typedoc also puts them in each page.
      .replaceAll(`href="${up}assets/icons.svg#`, 'href="#');
  });
  const project = await app.convert();
  if (!project) return false;
  app.validate(project);
  await app.generateDocs(project, site);
  return !app.logger.hasErrors() && !app.logger.hasWarnings();
}
