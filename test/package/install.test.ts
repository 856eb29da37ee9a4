import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { typeErrors } from './compiler.js';

const scratch = mkdtempSync(join(tmpdir(), 'board-rules-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd })).stdout;

/** A copy to work in, so that no script of npm's rebuilds the checkout under the other tests. */
function copyOf(name, paths) {
  const folder = join(scratch, name);
  for (const path of [
    'package.json',
    'README.md',
    'LICENSE',
    'CHANGELOG.md',
    'templates',
    ...paths,
  ]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  return folder;
}

async function appWith(name, ...packages) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true }');
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  return app;
}

const SUBPATHS = Object.keys(manifest.exports).filter((path) => manifest.exports[path].import);

const LOADERS = { mjs: (name) => `await import('${name}')`, cjs: (name) => `require('${name}')` };

/** Plays the exam and a classic game, and runs workers, with everything loaded by `load`. */
const script = (load) => `(async () => {
  const rules = ${load('board-rules')};
  const playOut = (game) => {
    while (!game.outcome) {
      game = rules.unwrap(rules.applyMove(game, rules.defaultMove(game, rules.awaiting(game)[0])));
    }
    return game;
  };
  const options = { variant: 'classic', bots: ['trader', 'trader'], games: 8, seed: 1 };
  const parallel = await (${load('board-rules/sim/node')}).simulateParallel(options);
  console.log(JSON.stringify({
    exam: playOut(rules.createGame({ variant: 'starter' })).players.map(({ cash }) => cash),
    ends: ['quiz', 'classic'].map((variant) => playOut(rules.createGame({ variant, rules: { maxRounds: 3 } })).outcome.reason),
    oneErrorClass: rules.BoardRulesError === (${load('board-rules/classic')}).BoardRulesError,
    workersAgree: JSON.stringify(parallel) === JSON.stringify((${load('board-rules/sim')}).simulate(options)),
  }));
})()`;

const PLAYED = {
  exam: [1561, 1519],
  ends: ['max-rounds', 'max-rounds'],
  oneErrorClass: true,
  workersAgree: true,
};

async function play(app, extension, source = script(LOADERS[extension])) {
  writeFileSync(join(app, `play.${extension}`), source);
  return JSON.parse(await run(app, 'node', `play.${extension}`));
}

describe('the packed tarball', () => {
  let tarball: string;
  let app: string;

  beforeAll(async () => {
    const folder = copyOf('packed', ['dist']);
    const { prepare: _, ...scripts } = manifest.scripts;
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts }));
    tarball = join(folder, (await run(folder, 'npm', 'pack', '--silent')).trim());
    app = await appWith(
      'from-tarball',
      tarball,
      `fast-check@${manifest.devDependencies['fast-check']}`,
    );
  });

  test.each(['mjs', 'cjs'])('plays from .%s', async (extension) => {
    expect(await play(app, extension)).toEqual(PLAYED);
  });

  const judging = (load) => `(async () => {
    const { algorithmProblems, createJudge } = ${load('board-rules/judge')};
    const problem = algorithmProblems.find(({ id }) => id === 'countOnes');
    const sources = {
      javascript: 'const countOnes = (n) => n && (n & 1) + countOnes(n >> 1)',
      python: 'def countOnes(n): return n.bit_count()',
    };
    console.log(JSON.stringify(await Promise.all(Object.entries(sources).map(([language, source]) =>
      createJudge({ language, trusted: true, timeLimit: 60000 }).then(
        async (judge) => (await judge.mark(problem, source)).result,
        ({ code, message }) => code + ' ' + message,
      ),
    ))));
  })()`;

  test.each(['mjs', 'cjs'])('says from .%s what the judge lacks', async (extension) => {
    expect(await play(app, extension, judging(LOADERS[extension]))).toEqual([
      expect.stringMatching(/^missing-runtime .*npm install quickjs-emscripten-core @jitl/),
      expect.stringMatching(/^missing-runtime .*npm install pyodide/),
    ]);
  });

  test('judges both languages once the optional peers are installed', async () => {
    const peers = ['quickjs-emscripten-core', '@jitl/quickjs-wasmfile-release-sync', 'pyodide'];
    const versions = peers.map((name) => `${name}@${manifest.peerDependencies[name]}`);
    const equipped = await appWith('with-runtimes', tarball, ...versions);
    for (const [extension, load] of Object.entries(LOADERS)) {
      expect(await play(equipped, extension, judging(load))).toEqual(['right', 'right']);
    }
  });

  test('has the same exports in ESM and CommonJS', async () => {
    const listing = (load) =>
      `console.log(JSON.stringify([${SUBPATHS.map((path) => `Object.keys(${load(`board-rules${path.slice(1)}`)}).sort()`)}]))`;
    const esm = await play(app, 'mjs', listing(LOADERS.mjs));
    expect(esm.every((names) => names.length > 0)).toBe(true);
    expect(await play(app, 'cjs', listing(LOADERS.cjs))).toEqual(esm);
  });

  test('has declarations that check with nothing else installed', () => {
    const files = ['types.mts', 'types.cts'].map((name) => join(app, name));
    const source = SUBPATHS.map(
      (path, at) => `export * as entry${at} from 'board-rules${path.slice(1)}';`,
    );
    for (const file of files) writeFileSync(file, source.join('\n'));
    expect(typeErrors(files, { skipLibCheck: false, types: [] })).toEqual([]);
  });

  test('has a standalone module that needs no other file', async () => {
    const code = readFileSync(
      join(app, 'node_modules/board-rules/dist/board-rules.standalone.js'),
      'utf8',
    );
    expect(code).not.toMatch(/process\.env/);
    writeFileSync(join(scratch, 'alone.mjs'), code);
    const source = `import { createGame, rentFor } from './alone.mjs';
      console.log(rentFor(createGame({ variant: 'classic', position: { squares: { 39: { owner: 1 } } } }), 39));`;
    expect(await play(scratch, 'mjs', source)).toBe(50);
  });

  test('is clean under publint and attw', async () => {
    await expect(run('.', 'npx', 'publint', 'run', '--strict', tarball)).resolves.toMatch(
      /All good/,
    );
    await expect(run('.', 'npx', 'attw', tarball)).resolves.toMatch(/No problems/);
  });
});

test('an install from a git URL builds itself, and plays', { timeout: 900_000 }, async () => {
  const repository = copyOf('repository', [
    'src',
    'scripts',
    'package-lock.json',
    'tsconfig.json',
    'tsup.config.ts',
  ]);
  const git = (...args) =>
    run(
      repository,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Release');
  const app = await appWith('from-git', `git+${pathToFileURL(repository)}`);
  expect(await play(app, 'mjs')).toEqual(PLAYED);
});
