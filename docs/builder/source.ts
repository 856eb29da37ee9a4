import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, resolve, sep } from 'node:path';

/** VitePress reads this folder, which holds copies of the guides beside the generated pages. */
export const SOURCE = resolve('.site-source');

export function writeSource(path: string, text: string): void {
  mkdirSync(dirname(join(SOURCE, path)), { recursive: true });
  writeFileSync(join(SOURCE, path), text);
}

/** Empties the folder, and copies the written pages and their pictures into it. */
export function copyGuides(): void {
  rmSync(SOURCE, { recursive: true, force: true });
  for (const name of readdirSync('docs').filter((name) => /^guides$|\.(md|svg|png)$/.test(name))) {
    cpSync(join('docs', name), join(SOURCE, name), { recursive: true });
  }
  cpSync('CHANGELOG.md', join(SOURCE, 'changelog.md'));
}

/** An example's first comment says what it shows. */
function summaryOf(code: string): string {
  const comment = /^(?:\/\/(?! Run).*\n)*/.exec(code)?.[0] ?? '';
  return comment
    .replace(/\s*^\/\/ ?/gm, ' ')
    .replace(/[<|]/g, '\\$&')
    .trim();
}

/** Writes a page with the source of each example, and a list of them all. */
export function writeExamples(): void {
  const files = readdirSync('examples', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `examples/${file.replaceAll(sep, '/')}`)
    .sort();
  const rows = files.map((file) => {
    const code = readFileSync(file, 'utf8');
    const fence = '`'.repeat(4);
    writeSource(
      `${file}.md`,
      [
        '---\nsearch: false\nprev: false\nnext: false\naside: false\n---',
        `# ${file}`,
        '[All examples](/examples/index.md)',
        `${fence}${extname(file).slice(1)}\n${code}${fence}\n`,
      ].join('\n\n'),
    );
    return { isScript: dirname(file) === 'examples', row: `| \`${file}\` | ${summaryOf(code)} |` };
  });
  const table = (scripts: boolean) =>
    ['| File | What it shows |', '|---|---|']
      .concat(rows.filter(({ isScript }) => isScript === scripts).map(({ row }) => row))
      .join('\n');
  writeSource(
    'examples/index.md',
    [
      '# Examples',
      'To run a script, clone the repository, run `npm ci`, and then run `npx tsx examples/NAME`.',
      table(true),
      '## Modules that the scripts import',
      table(false),
    ].join('\n\n'),
  );
}
