import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OVERSIZED } from './oversized.js';

export const HEAP_MB = 192;

/** Reads every oversized file in one process with a small heap. A case that kills it has no result. */
export function readOversized() {
  const folder = mkdtempSync(join(tmpdir(), 'board-rules-'));
  try {
    const paths = Object.values(OVERSIZED).map(([, make], index) => {
      writeFileSync(join(folder, String(index)), make());
      return join(folder, String(index));
    });
    const script = fileURLToPath(new URL('./read-capped.ts', import.meta.url));
    const { stdout } = spawnSync(
      process.execPath,
      [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx', script, ...paths],
      {
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'inherit'],
        timeout: 900_000,
      },
    );
    const results = stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return Object.fromEntries(Object.keys(OVERSIZED).map((name, index) => [name, results[index]]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
