import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(`./src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the library as its users do, and get the source.
    alias: [
      { find: /^board-rules$/, replacement: source('index.ts') },
      { find: 'board-rules/boardgame-io', replacement: source('adapters/boardgame-io.ts') },
      { find: 'board-rules/sim/node', replacement: source('sim/node.ts') },
      { find: /^board-rules\/(\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/browser/**'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
