// The example scripts of release 0.1.0, as they were, against today's build.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';
import { typeErrors } from '../package/compiler.js';
import { RUNS } from './fixtures/0.1.0/runs.js';

const FOLDER = 'test/releases/fixtures/0.1.0/examples';

test.concurrent.each(RUNS)('%s', async (command, output) => {
  const { stdout } = await promisify(execFile)('npx', `tsx ${FOLDER}/${command}`.split(' '));
  expect(stdout).toMatch(output);
});

test('they compile under strict', () => {
  expect(typeErrors(filesIn(FOLDER, /\.tsx?$/))).toEqual([]);
});
