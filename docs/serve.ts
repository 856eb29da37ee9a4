// Serves the built site. `--port NUMBER` and `--out FOLDER` change the port and the site's folder.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serveSite } from './builder/serve.js';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '4173' }, out: { type: 'string', default: 'site' } },
});

if (!existsSync(join(values.out, 'index.html'))) {
  console.error(`There is no site in ${values.out}. Build it first, with: npm run docs`);
  process.exit(1);
}
const { address } = await serveSite(values.out, Number(values.port));
console.log(`Open ${address}`);
