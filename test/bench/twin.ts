import { cpSync, rmSync, writeFileSync } from 'node:fs';

/**
 * A second copy of the build. What one workload teaches the compiler slows another, so the two
 * sides of a ratio each get code of their own.
 */
export async function twinBuild() {
  const folder = new URL(`../../node_modules/.cache/bench-${process.pid}/`, import.meta.url);
  cpSync(new URL('../../dist/', import.meta.url), folder, { recursive: true });
  writeFileSync(new URL('package.json', folder), '{ "type": "module" }');
  const load = (entry) => import(new URL(entry, folder).href);
  const build = { ...(await load('index.js')), ...(await load('sim.js')) };
  rmSync(folder, { recursive: true });
  return build;
}
