import { execFileSync } from 'node:child_process';
import { PAGES } from '../../../docs/play/shared/pages.js';

export const buildDocs = (...options: string[]) =>
  execFileSync(process.execPath, ['--import', 'tsx', 'docs/build.ts', ...options], {
    stdio: 'inherit',
    // Vitest sets NODE_ENV to `test`, with which Vite would bundle Vue's development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });

/**
 * Builds the playable pages before the tests, unless SITE names a folder that already holds them.
 * The guides take much longer to build, so the one test file that needs them builds them itself.
 */
export default function buildPages() {
  if (!process.env.SITE) buildDocs(...PAGES.flatMap(({ name }) => ['--page', name]));
}
