// Builds the three pages in memory, so that the app needs no build step.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const PAGES = { '/': 'pupil', '/teacher': 'teacher', '/projector': 'projector' };

export interface Asset {
  readonly type: string;
  readonly body: string;
}

const htmlOf = (page: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Classroom quiz</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${page}.css">
<script defer src="${page}.js"></script>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;

/** Every file that the pages need, by its path. */
export async function buildAssets(): Promise<Map<string, Asset>> {
  const { outputFiles } = await build({
    entryPoints: [
      ...Object.values(PAGES).map((page) => pathOf(`../pages/${page}.tsx`)),
      pathOf('../../../docs/play/quiz/markdown.ts'),
    ],
    entryNames: '[name]',
    outdir: 'assets',
    write: false,
    bundle: true,
    minify: true,
    target: 'es2022',
    tsconfig: pathOf('../../../docs/play/tsconfig.json'),
    alias: { 'board-rules/judge': pathOf('../../../src/judge/browser.ts') },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': 'location.href' },
    logLevel: 'warning',
  });
  const assets = new Map<string, Asset>();
  for (const { path, text } of outputFiles) {
    const type = path.endsWith('.css') ? 'text/css' : 'text/javascript';
    assets.set(`/${basename(path)}`, { type, body: text });
  }
  for (const [path, page] of Object.entries(PAGES)) {
    assets.set(path, { type: 'text/html', body: htmlOf(page) });
  }
  return assets;
}
