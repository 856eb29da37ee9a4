import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { defineConfig } from 'vitepress';
import { headingId, linkToSite } from '../builder/markdown.js';
import { SOURCE } from '../builder/source.js';
import { PAGES } from '../play/shared/pages.js';
import { SIDEBAR } from './sidebar.js';

function entryFor(name: string) {
  const path = posix.join('guides', name);
  const text = readFileSync(join(SOURCE, `${path}.md`), 'utf8');
  return { text: /^# (.*)/m.exec(text)?.[1] ?? name, link: `/${path}` };
}

const entryPoints = readdirSync(join(SOURCE, 'reference'))
  .filter((file) => file.endsWith('.md') && file !== 'index.md')
  .map((file) => entryFor(`../reference/${file.replace(/\.md$/, '')}`))
  .sort((a, b) => a.text.localeCompare(b.text));

const unlisted = readdirSync(join(SOURCE, 'guides')).filter(
  (file) => !Object.values(SIDEBAR).flat().includes(file.replace(/\.md$/, '')),
);
if (unlisted.length > 0)
  throw new Error(`Add ${unlisted.join(', ')} to docs/.vitepress/sidebar.ts.`);

const base = process.env.DOCS_BASE ?? '/';

export default defineConfig({
  title: 'board-rules',
  description: 'The rules of Monopoly-style board games, as a TypeScript library',
  base,
  srcDir: SOURCE,
  head: [['link', { rel: 'icon', href: `${base}assets/favicon.svg` }]],
  metaChunk: true,
  // The build checks the links itself, with their headings and the playable pages.
  ignoreDeadLinks: true,
  markdown: {
    // The search has one result for each heading with an anchor, and “Parameters” should not be one.
    anchor: { slugify: headingId, level: [1, 2, 3] },
    config: (markdown) => linkToSite(markdown, base),
  },
  vite: { logLevel: 'warn', build: { chunkSizeWarningLimit: 4000, reportCompressedSize: false } },
  themeConfig: {
    logo: '/assets/favicon.svg',
    nav: [
      { text: 'Guides', link: '/guides/getting-started', activeMatch: '/guides/' },
      { text: 'API', link: '/reference/index', activeMatch: '/reference/' },
      {
        text: 'Play',
        // A link with a target is left to the browser, and not taken by VitePress's router.
        items: PAGES.map(({ name, title }) => ({
          text: title,
          link: `/play/${name}/index.html`,
          target: '_self',
        })),
      },
    ],
    sidebar: Object.entries(SIDEBAR).map(([text, names]) => ({
      text,
      collapsed: false,
      items: names.map((name) =>
        name === '../reference/index'
          ? { ...entryFor(name), collapsed: true, items: entryPoints }
          : entryFor(name),
      ),
    })),
    outline: [2, 3],
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        miniSearch: {
          searchOptions: {
            combineWith: 'AND',
            fuzzy: 0.1,
            boost: { title: 10, titles: 1, text: 1 },
            // The reference repeats each word many times, and would push the guides out of the list.
            boostDocument: (id: string) => (/\/(reference\/|changelog)/.test(id) ? 0.4 : 1),
          },
        },
      },
    },
    footer: {
      message:
        'MIT licence. Monopoly is Hasbro’s trademark; this project is not affiliated with Hasbro.',
    },
  },
});
