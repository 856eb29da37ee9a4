import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { compare, simulate } from '../../dist/sim.js';
import { compareParallel, simulateParallel } from '../../dist/sim-node.js';
import careless, { unreliable } from './fixtures/bots.js';
import { TRADERS, thrownBy } from './setups.js';

const require = createRequire(import.meta.url);
const module = 'test/sim/fixtures/bots.js';
const STARTER = { variant: 'starter', bots: ['random', 'random'], games: 200, seed: 1, workers: 2 };
const against = (name) => ({ ...STARTER, bots: ['random', { module, export: name }] });
const alone = ({ workers: _, ...options }) => options;

test.each([1, 3])('%i workers give the single run’s report, results and all', async (workers) => {
  const options = {
    ...TRADERS,
    games: 101,
    firstGame: 13,
    rotateSeats: true,
    rules: { salary: 99 },
  };
  const [expected, results, played] = [[], [], []];
  const report = await simulateParallel({
    ...options,
    workers,
    onGame: (result) => results.push(result),
    onProgress: (progress) => played.push(progress),
  });
  const single = simulate({ ...options, onGame: (result) => expected.push(result) });
  expect(JSON.stringify(report)).toBe(JSON.stringify(single));
  expect(results).toEqual(expected);
  expect(played.length).toBeGreaterThan(10);
  expect(played).toEqual(played.toSorted((a, b) => a.played - b.played));
  expect(played.at(-1)).toEqual({ played: 101, games: 101 });
});

test('a bot is loaded by path or URL', async () => {
  const options = { variant: 'classic', games: 3, seed: 1, maxTurns: 40 };
  const url = new URL('fixtures/bots.js', import.meta.url);
  const bots = [{ module }, { module: url }, { module: url.href, export: 'default' }];
  expect(await simulateParallel({ ...options, bots })).toEqual(
    simulate({ ...options, bots: [careless, careless, careless] }),
  );
});

test('the CommonJS build runs a variant from a CommonJS module', async () => {
  const variant = { module: require.resolve('./fixtures/variant.cjs'), export: 'sprint' };
  expect(
    await require('../../dist/sim-node.cjs').simulateParallel({ ...STARTER, variant }),
  ).toEqual(simulate({ ...alone(STARTER), variant: require(variant.module).sprint }));
});

test('workers play an extended quiz from a module', async () => {
  const url = new URL('fixtures/show.js', import.meta.url);
  const { show } = await import(url.href);
  expect(
    await simulateParallel({ ...STARTER, games: 20, variant: { module: url, export: 'show' } }),
  ).toEqual(simulate({ ...alone(STARTER), games: 20, variant: show }));
});

test('a script given on the command line runs, and then exits by itself', async () => {
  const script = `import { simulateParallel } from './dist/sim-node.js';
    console.log((await simulateParallel(${JSON.stringify(STARTER)})).finished);`;
  const { stdout } = await promisify(execFile)('node', ['--input-type=module', '-e', script]);
  expect(stdout).toBe('200\n');
});

test('a bot’s error is the one that a single run stops at', async () => {
  const { code, message } = thrownBy(() =>
    simulate({ ...alone(STARTER), bots: ['random', unreliable] }),
  );
  expect(code).toBe('illegal-bot-move');
  await expect(simulateParallel(against('unreliable'))).rejects.toMatchObject({
    name: 'BoardRulesError',
    code,
    message,
  });
});

test('a signal stops a run before it starts, between shards, and inside a stuck bot', async () => {
  const reason = new Error('Enough.');
  await expect(simulateParallel({ ...STARTER, signal: AbortSignal.abort(reason) })).rejects.toBe(
    reason,
  );

  const controller = new AbortController();
  const onProgress = () => controller.abort(reason);
  const endless = { ...STARTER, games: 1e12, signal: controller.signal, onProgress };
  await expect(simulateParallel(endless)).rejects.toBe(reason);

  const stuck = { ...against('stuck'), signal: AbortSignal.timeout(2000) };
  await expect(simulateParallel(stuck)).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('a signal stops a run while a bot’s module loads', async () => {
  const bots = ['random', { module: 'test/sim/fixtures/never-loads.js' }];
  await expect(
    simulateParallel({ ...STARTER, bots, signal: AbortSignal.timeout(100) }),
  ).rejects.toMatchObject({ name: 'TimeoutError' });
});

test.each([
  ['esm', "import('board-rules/sim/node')"],
  ['cjs', "import('board-rules/sim/node')"],
  ['cjs', "Promise.resolve(require('board-rules/sim/node'))"],
])('a bundle in %s that has %s says how to bundle it', async (format, load) => {
  const folder = mkdtempSync(join(tmpdir(), 'board-rules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const contents = `${load}
    .then((sim) => sim.simulateParallel(${JSON.stringify(STARTER)}))
    .catch((error) => console.log(error.code, error.message));`;
  const outfile = join(folder, format === 'esm' ? 'app.mjs' : 'app.cjs');
  const options = { bundle: true, platform: 'node', tsconfigRaw: {}, logLevel: 'silent' };
  await build({ ...options, stdin: { contents, resolveDir: '.' }, format, outfile });
  const { stdout } = await promisify(execFile)('node', [outfile]);
  expect(stdout).toMatch(/^worker-failed .*--external:board-rules/);
});

test('a worker that dies, or a callback that throws, ends the run', async () => {
  await expect(simulateParallel(against('deserter'))).rejects.toMatchObject({
    code: 'worker-failed',
  });
  const error = new Error('Disk full.');
  await expect(
    simulateParallel({
      ...STARTER,
      onGame() {
        throw error;
      },
    }),
  ).rejects.toBe(error);
});

test.each([
  [{ workers: 0 }, 'invalid-options', 'options.workers'],
  [{ worker: 2 }, 'invalid-options', 'options.worker'],
  [{ signal: true }, 'invalid-options', 'options.signal'],
  [{ rules: { turns: 0 } }, 'invalid-rules', 'rules.turns'],
  [{ bots: ['random', careless] }, 'invalid-options', 'options.bots.1'],
  [
    { variant: { module: 'test/sim/fixtures/none.js' } },
    'invalid-module',
    'options.variant.module',
  ],
  [against('absent'), 'invalid-module', 'options.bots.1.export'],
])('%o is refused', async (change, code, path) => {
  await expect(simulateParallel({ ...STARTER, ...change })).rejects.toMatchObject({ code, path });
});

test('a comparison on workers is the single run’s, with a bot from a module', async () => {
  const options = { ...STARTER, games: 41, confidence: 0.9 };
  const change = { rules: { turns: 3 } };
  const played = [];
  const comparison = await compareParallel(
    { ...options, onProgress: (progress) => played.push(progress) },
    { ...change, bots: ['random', { module }] },
  );
  expect(comparison).toEqual(compare(alone(options), { ...change, bots: ['random', careless] }));
  expect(played.at(-1)).toEqual({ played: 41, games: 41 });
});

test.each([
  ['change.bots.1', () => compareParallel(STARTER, { bots: ['random', careless] })],
  ['change.rules.turns', () => compareParallel(STARTER, { rules: { turns: -1 } })],
  ['options.onEvent', () => simulateParallel({ ...STARTER, onEvent() {} })],
])('a bad %s is named before any thread starts', async (path, call) => {
  await expect(call()).rejects.toMatchObject({ name: 'BoardRulesError', path });
});

test.each([
  ['between shards', {}, (controller) => ({ onProgress: () => controller.abort() })],
  ['inside a stuck bot', against('stuck'), () => ({ signal: AbortSignal.timeout(1000) })],
])('a run that is aborted %s leaves no thread behind', async (_, options, aborting) => {
  const threads = [];
  const onThread = (thread) => threads.push(thread);
  process.on('worker', onThread);
  onTestFinished(() => void process.off('worker', onThread));
  const controller = new AbortController();
  const run = { ...STARTER, ...options, games: 1e12, signal: controller.signal };
  await expect(simulateParallel({ ...run, ...aborting(controller) })).rejects.toThrow(/abort/);
  await new Promise(setImmediate);
  // A thread's id becomes -1 when it has exited.
  expect(threads.map(({ threadId }) => threadId)).toEqual([-1, -1]);
});
