import semver from 'semver';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import lock from '../../package-lock.json';

// Yarn refuses to install a package whose dependency asks for a newer Node.
test('every dependency runs on each Node that `engines` promises', () => {
  const asking = Object.entries(lock.packages).filter(
    ([path, { dev, engines }]) => path && !dev && engines?.node,
  );
  expect(asking.map(([path]) => path)).toContain('node_modules/piscina');
  const stricter = asking.filter(
    ([, { engines }]) => !semver.subset(manifest.engines.node, engines.node),
  );
  expect(stricter.map(([path, { engines }]) => `${path} ${engines.node}`)).toEqual([]);
});
