import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { bankOf, WRITERS } from './writers.js';

const READERS = [
  'papaparse',
  '@rgrove/parse-xml',
  'entities',
  'fflate',
  'numfmt',
  'html-to-text',
  'mammoth',
  'jschardet',
  'jsonc-parser',
];

async function bundle(entry) {
  const { metafile, outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'browser',
    globalName: 'library',
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(metafile.inputs);
  const readers = READERS.filter((name) =>
    inputs.some((path) => path.includes(`node_modules/${name}/`)),
  );
  return { readers, code: outputFiles[0].text };
}

test.each(['src/index.ts', 'src/games/quiz/index.ts'])('%s brings in no reader', async (entry) => {
  expect((await bundle(entry)).readers).toEqual([]);
});

test('every format is read with nothing but a browser’s globals', async () => {
  const { readers, code } = await bundle('src/questions/index.ts');
  expect(readers).toEqual(READERS);
  const page = { TextDecoder, TextEncoder, Blob, atob };
  const { readQuestions } = runInNewContext(`self = globalThis; ${code}; library`, page);
  for (const [format, write] of Object.entries(WRITERS)) {
    const { right } = await readQuestions(new Blob([write(bankOf(2))]));
    expect([right.format, right.questions, right.problems]).toEqual([format, bankOf(2), []]);
  }
});
