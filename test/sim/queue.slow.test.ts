import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { simulate } from 'board-rules/sim';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runOnQueue } from '../../examples/queue/shards.js';

const started = [];
let url = '';

function start(command, ...args) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  started.push(child);
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  async function says(pattern) {
    while (!pattern.test(output)) await once(child.stdout, 'data');
  }
  return { child, says, output: () => output };
}

const startWorker = (lockMs = 4000, redis = url) =>
  start(process.execPath, '--import', 'tsx', 'examples/queue/worker.ts', redis, `${lockMs}`);

beforeAll(async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  url = `redis://127.0.0.1:${port}`;
  const redis = start('redis-server', '--bind', '127.0.0.1', '--port', `${port}`, '--save', '');
  await once(redis.child, 'spawn');
  await redis.says(/Ready to accept connections/);
});

afterAll(() => {
  for (const child of started) child.kill('SIGKILL');
});

test('with one of two workers killed in mid-shard, the report is that of a single run', async () => {
  const bots = ['expert', 'trader', 'trader'];
  const study = { variant: 'classic', bots, games: 1100, seed: 'queue', rotateSeats: true };
  const [victim, survivor] = [startWorker(), startWorker()];
  await Promise.all([victim.says(/Waiting/), survivor.says(/Waiting/)]);

  const report = runOnQueue(url, study, 200);
  await victim.says(/Playing/);
  victim.child.kill('SIGKILL');

  expect(await report).toEqual(simulate(study));
  const [lost] = victim.output().match(/Playing from game \d+\./);
  await survivor.says(/lost its worker/);
  expect(survivor.output()).toContain(lost);
});

test('a shard that outlasts its lock is played once, and completes', async () => {
  // A database of its own, which the other tests' workers do not read.
  const redis = `${url}/1`;
  const lockMs = 1000;
  const worker = startWorker(lockMs, redis);
  await worker.says(/Waiting/);
  const bots = ['expert', 'expert', 'expert', 'expert'];
  const study = { variant: 'classic', bots, games: 300, seed: 'long' };
  const began = Date.now();
  const report = await runOnQueue(redis, study, study.games);
  expect(Date.now() - began, 'the shard is too short to test the lock').toBeGreaterThan(lockMs);
  expect(report.games).toBe(study.games);
  expect(worker.output().match(/Playing|lost its worker/g)).toEqual(['Playing']);
});

test('a shard that fails stops the run with its reason', async () => {
  await startWorker().says(/Waiting/);
  const study = { variant: 'classic', bots: ['trader', 'nobody'], games: 2, seed: 'queue' };
  await expect(runOnQueue(url, study, 2)).rejects.toThrow('options.bots.1');
});

test('the script prints a report', async () => {
  await startWorker().says(/Waiting/);
  const args = ['--import', 'tsx', 'examples/queue/run.ts', url, '20'];
  expect((await promisify(execFile)(process.execPath, args)).stdout).toMatch(/expert +\d+/);
});
