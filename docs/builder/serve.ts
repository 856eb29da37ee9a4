import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves a built site to this computer only, at the path that it was built for. */
export async function serveSite(site: string, port: number) {
  const home = readFileSync(join(site, 'index.html'), 'utf8');
  const base = /href="([^"]*)assets\/favicon\.svg"/.exec(home)?.[1] ?? '/';
  const sendFile = sirv(site, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    sendFile(request, response);
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const bound = server.address();
  const address = `http://127.0.0.1:${typeof bound === 'object' ? bound?.port : port}${base}`;
  return { server, address };
}
