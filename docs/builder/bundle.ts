import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { type Page, THEME_KEY } from '../play/shared/pages.js';

const PLAY = fileURLToPath(new URL('../play/', import.meta.url));

/** Classic scripts, since a page opened from a folder may not load modules. */
const SCRIPT: BuildOptions = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  tsconfig: join(PLAY, 'tsconfig.json'),
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': 'location.href' },
  loader: { '.wasm': 'dataurl' },
  logLevel: 'warning',
};

/** Nor may such a page start a worker from a file, so a worker's code travels as text. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  setup(bundler) {
    bundler.onResolve({ filter: /\?worker$/ }, async ({ path, resolveDir, kind }) => ({
      ...(await bundler.resolve(path.replace(/\?worker$/, ''), { resolveDir, kind })),
      namespace: 'worker',
    }));
    bundler.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => {
      const { outputFiles } = await build({ ...SCRIPT, entryPoints: [path], write: false });
      const code = JSON.stringify(outputFiles[0].text);
      return {
        contents: `let url;
          export default (options) => {
            url ??= URL.createObjectURL(new Blob([${code}], { type: 'text/javascript' }));
            return new Worker(url, options);
          };`,
      };
    });
  },
};

/** The pages are built from source, so this stands in for the package's `browser` condition. */
const browserJudge: Plugin = {
  name: 'browser-judge',
  setup(bundler) {
    const path = join(PLAY, '../../src/judge/browser.ts');
    bundler.onResolve({ filter: /^board-rules\/judge$/ }, () => ({ path }));
  },
};

const PYODIDE = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

/** The quiz fetches Python from beside itself, and only for a game in that language. */
async function copyPython(outdir: string): Promise<void> {
  for (const file of PYODIDE) {
    await cp(new URL(import.meta.resolve(`pyodide/${file}`)), join(outdir, 'pyodide', file));
  }
}

function htmlOf({ title, summary }: Page): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${summary}">
<title>${title} | board-rules</title>
<link rel="icon" href="../../assets/favicon.svg">
<link rel="stylesheet" href="main.css">
<script>try { document.documentElement.dataset.theme = localStorage.getItem('${THEME_KEY}') ?? 'os' } catch {}</script>
<script defer src="main.js"></script>
</head>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;
}

/** Writes `play/NAME/` under the site's folder. */
export async function bundlePage(page: Page, site: string): Promise<void> {
  const outdir = join(site, 'play', page.name);
  await mkdir(outdir, { recursive: true });
  await build({
    ...SCRIPT,
    // The quiz loads its Markdown and TeX libraries only for a question that needs them.
    entryPoints: ['main.tsx', ...(page.name === 'quiz' ? ['markdown.ts'] : [])].map((file) =>
      join(PLAY, page.name, file),
    ),
    outdir,
    plugins: [inlineWorkers, browserJudge],
  });
  if (page.name === 'quiz') await copyPython(outdir);
  await writeFile(join(outdir, 'index.html'), htmlOf(page));
}
