import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';

/** Each source file, with the source files that it imports, for their types too. */
const imports = new Map(
  filesIn('src', /\.ts$/).map((file) => [
    file,
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(file), fileName).replace(/\.js$/, '.ts')),
  ]),
);

function circlesIn(graph) {
  const circles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

test('no files import in a circle', () => {
  expect(circlesIn(new Map(Object.entries({ a: ['b'], b: ['a'] })))).toEqual(['a > b > a']);
  expect(circlesIn(imports)).toEqual([]);
});

test.each(['core', 'games/starter', 'games/quiz', 'games/classic'])(
  '%s imports only itself, the core and the built-in questions',
  (part) => {
    const isIn = (folder) => (file) => file.startsWith(`src/${folder}/`);
    const imported = [...imports.keys()].filter(isIn(part)).flatMap((file) => imports.get(file));
    expect(imported.length).toBeGreaterThan(0);
    const allowed = [part, 'core', ...(part === 'games/quiz' ? ['content/questions'] : [])];
    expect(imported.filter((file) => !allowed.some((folder) => isIn(folder)(file)))).toEqual([]);
  },
);

test('the Speed Die imports only what a user could import', () => {
  const folder = 'src/games/classic/optional/speed-die';
  // The report lists the names of each entry point under its heading.
  const exported = [
    ...readFileSync('test/package/api.md', 'utf8').matchAll(/^## .*\n\n(.*)$/gm),
  ].flatMap(([, list]) => list.split(', '));
  const names = filesIn(folder, /\.ts$/).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/import (?:type )?\{(.*?)\} from '\.\.\//gs)].flatMap(
      ([, list]) => list.match(/\w+/g).filter((word) => word !== 'type'),
    ),
  );
  expect(names).toContain('playerOf');
  expect(names.filter((name) => !exported.includes(name))).toEqual([]);
});

test('a folder holds about a dozen files', () => {
  const crowded = [...new Set([...imports.keys()].map(dirname))].filter(
    (folder) => readdirSync(folder).filter((name) => name.endsWith('.ts')).length > 15,
  );
  expect(crowded).toEqual([]);
});
