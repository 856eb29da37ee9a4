import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** Bundles an app that imports `names` from a built entry point, as its own bundler would. */
export async function weigh(entry: string, names: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from './dist/${entry}.js';`, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    // Or esbuild would take the source for the package, as the checker does.
    tsconfigRaw: {},
    logLevel: 'error',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const packages = Object.entries(inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  return {
    code: outputFiles[0].text,
    gzipped: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    packages: [...new Set(packages)].sort(),
  };
}
