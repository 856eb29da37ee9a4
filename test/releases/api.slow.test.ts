// Holds the build to the API report of release 0.1.0. A declaration whose text has changed is
// compiled beside today's, which must be able to stand in for it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { apiReport } from '../package/api-report.js';
import { typeErrors } from '../package/compiler.js';

// Inside the package, so that 'board-rules' resolves to the build as it does in an app.
const FOLDER = '.snippets-released';
afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));

/** Each entry point with the names that it exports, and the declarations that first appear there. */
function entriesIn(report) {
  return [...report.matchAll(/^## (.*)\n\n(.*)\n\n```ts\n([^`]*(?:`(?!``)[^`]*)*)```/gm)].map(
    ([, entry, names, code]) => {
      const declared = new Map();
      for (const node of ts.createSourceFile(
        'api.d.ts',
        withConsts(code),
        ts.ScriptTarget.Latest,
        true,
      ).statements) {
        const { name } = node.declarationList?.declarations[0] ?? node;
        declared.set(name.text, [...(declared.get(name.text) ?? []), node]);
      }
      return { entry, names: names.split(', '), declared };
    },
  );
}

/** The report prints a constant without its keyword. */
const withConsts = (code) => code.replace(/^(?=\w+( =|:))/gm, 'const ');

const released = entriesIn(readFileSync('test/releases/fixtures/0.1.0/api.md', 'utf8'));
const today = entriesIn(apiReport());
const textOf = (nodes = []) => nodes.map((node) => node.getText()).join('\n');

/** Lists that the docs say may grow. */
const MAY_GROW = /(Code|Format)$/;

const EVERY_CHOICE_OF_GAMES = [
  "<'classic'>",
  "<'quiz'>",
  "<'starter'>",
  "<'classic' | 'quiz'>",
  "<'classic' | 'starter'>",
  "<'quiz' | 'starter'>",
  "<'classic' | 'quiz' | 'starter'>",
];

/** What shows that today's `name` can stand in for the released one. */
function checksFor(name, [node], entry) {
  if (!ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node)) {
    // The checker cannot compare two printed conditional types until it knows which game is meant.
    const games = node.getText().includes('<Name extends "classic" |')
      ? EVERY_CHOICE_OF_GAMES
      : [''];
    return games.map(
      (game, at) =>
        `export const value${at}: typeof released.${name}${game} = (await import('${entry}')).${name}${game};`,
    );
  }
  const argumentFor = (parameter) =>
    /Types/.test(parameter.name.text)
      ? 'ClassicTypes'
      : (parameter.constraint?.getText() ?? 'never');
  const required = (node.typeParameters ?? []).filter((parameter) => !parameter.default);
  const type = required.length > 0 ? `${name}<${required.map(argumentFor)}>` : name;
  const [was, is] = [`released.${type}`, `import('${entry}').${type}`];
  const isMadeByApps = !MADE_BY_THE_LIBRARY.includes(name);
  return [
    ...(isMadeByApps ? [`export const given = (it: ${was}): ${is} => it;`] : []),
    ...(MAY_GROW.test(name) ? [] : [`export const taken = (it: ${is}): ${was} => it;`]),
  ];
}

/** Apps only read these, so they may gain members. */
const MADE_BY_THE_LIBRARY = ['Engine'];

function programFor(name, nodes, { entry }) {
  const homes = new Map(
    [...released.toReversed(), released.find((it) => it.entry === entry)].flatMap((it) =>
      it.names.map((each) => [each, it.entry]),
    ),
  );
  return [
    "import type { Either } from 'fp-ts/lib/Either.js';",
    "import type * as fp_ts_lib_Either_js from 'fp-ts/lib/Either.js';",
    "import type { Arbitrary } from 'fast-check';",
    ...[...homes].map(([each, home]) => `import type { ${each} } from '${home}';`),
    `declare namespace released {\n${textOf(nodes)}\n}`,
    ...checksFor(name, nodes, entry),
  ].join('\n');
}

test('every entry point still exports every name', () => {
  expect(released.length).toBe(10);
  for (const { entry, names } of released) {
    expect(today.find((it) => it.entry === entry).names).toEqual(expect.arrayContaining(names));
  }
});

test('every declaration that has changed still takes and gives what it did', () => {
  mkdirSync(FOLDER, { recursive: true });
  const files = released.flatMap((part, at) => {
    const now = today.find(({ entry }) => entry === part.entry).declared;
    const changed = [...part.declared].filter(
      ([name, nodes]) => textOf(now.get(name)) !== textOf(nodes),
    );
    return changed.map(([name, nodes]) => {
      const file = `${FOLDER}/${at}-${name}.ts`;
      writeFileSync(file, programFor(name, nodes, part));
      return file;
    });
  });
  expect(typeErrors(files)).toEqual([]);
});

test('a union that gains a member, or a function that gains an argument, is caught', () => {
  const [part] = released;
  const older = entriesIn(
    "## board-rules\n\nx\n\n```ts\ntype Edition = 'uk' | 'us';\nfunction netWorth(view: ClassicView): Money;\n```",
  )[0];
  for (const [name, nodes] of older.declared) {
    writeFileSync(`${FOLDER}/broken.ts`, programFor(name, nodes, part));
    expect(typeErrors([`${FOLDER}/broken.ts`]).join()).toContain('is not assignable');
  }
});
