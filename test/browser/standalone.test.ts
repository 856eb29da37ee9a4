import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { snippetsIn } from '../docs/snippets.js';
import { useBrowser } from './helpers/browser.js';

const open = useBrowser();

test('the guide’s page runs on the standalone module, with no bundler', async () => {
  const { code } = snippetsIn('docs/guides/getting-started.md').find(
    ({ language }) => language === 'html',
  );
  const server = createServer(({ url }, response) => {
    const isModule = url === '/board-rules.standalone.js';
    response.setHeader('content-type', isModule ? 'text/javascript' : 'text/html');
    response.end(isModule ? readFileSync(`dist${url}`) : code);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');

  const page = await open('', { root: `http://127.0.0.1:${server.address().port}/` });
  expect(await page.textContent('body')).toMatch(/^dog +square +hat +square +Mediterranean Ave\./);
});
