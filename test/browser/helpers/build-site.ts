import { execFileSync } from 'node:child_process';

/** Builds the site before the tests, unless SITE names a folder that already holds one. */
export default function buildSite() {
  if (process.env.SITE) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'docs/build.ts'], { stdio: 'inherit' });
}
