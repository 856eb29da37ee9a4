import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(`./src/${path}`, import.meta.url));

/**
 * Installs, long runs, whatever starts a process for each case, and whatever reads the type
 * declarations, which take most of the build's time.
 */
const SLOW = [
  'test/**/*.slow.test.ts',
  'test/conformance/*.test.ts',
  'test/**/types.test.ts',
  'test/docs/{snippets,literals}.test.ts',
  'test/examples/*.test.ts',
  'test/package/{api-report,install}.test.ts',
];

export default defineConfig({
  resolve: {
    // Tests import the library as its users do, and get the source.
    alias: [
      { find: /^board-rules$/, replacement: source('index.ts') },
      { find: 'board-rules/boardgame-io', replacement: source('adapters/boardgame-io.ts') },
      { find: 'board-rules/sim/node', replacement: source('sim/node.ts') },
      {
        find: /^board-rules\/(starter|quiz|classic|editions)$/,
        replacement: source('games/$1/index.ts'),
      },
      { find: /^board-rules\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: '100%',
    // The library has no global state, and importing it again for each file took longer than the tests.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/browser/**', ...SLOW],
        },
      },
      { extends: true, test: { name: 'slow', include: SLOW, testTimeout: 600_000 } },
    ],
  },
});
