import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { simulate } from 'board-rules/sim';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { TRADERS } from './setups.js';

test('it bundles for a browser, and runs with neither Node nor a DOM', async () => {
  const options = { ...TRADERS, games: 3 };
  const contents = `import { heatMapSvg, reportCsv, simulate } from './src/sim/index.ts';
    const report = simulate(${JSON.stringify(options)});
    postMessage(JSON.stringify(report), reportCsv(report), heatMapSvg(report));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    platform: 'browser',
    write: false,
  });
  const posted = [];
  runInNewContext(outputFiles[0].text, { postMessage: (...parts) => posted.push(...parts) });
  expect(posted).toEqual([
    JSON.stringify(simulate(options)),
    expect.stringContaining('Mayfair'),
    expect.stringContaining('<svg'),
  ]);
});

test('memory does not grow with the number of games', async () => {
  // Two sets of readings, 10,000 games apart. The least counts, as one can be a whole page over.
  const script = `import { simulate } from './dist/sim.js';
    const heaps = [];
    function onGame({ game }) {
      if (game % 10_000 < 1990 || game % 10_000 >= 2000) return;
      gc();
      heaps.push(process.memoryUsage().heapUsed);
    }
    simulate({ ...${JSON.stringify(TRADERS)}, games: 12_000, maxTurns: 4, onGame });
    console.log(Math.min(...heaps.slice(10)) - Math.min(...heaps.slice(0, 10)));`;
  // Compiled code comes and goes on the same heap, by hundreds of kilobytes.
  const flags = ['--jitless', '--expose-gc', '--input-type=module', '-e'];
  const { stdout } = await promisify(execFile)('node', [...flags, script]);
  // Under 10 bytes a game, where even the smallest object takes more.
  expect(Number.parseInt(stdout, 10)).toBeLessThan(100_000);
});
