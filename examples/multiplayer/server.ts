import { createRequire } from 'node:module';
import { type GuardOptions, guardServer } from 'board-rules/boardgame-io';
import type { Game, StorageAPI } from 'boardgame.io';
import type * as Backend from 'boardgame.io/server';

// boardgame.io's subpaths do not load as native ES modules.
const { Server }: typeof Backend = createRequire(import.meta.url)('boardgame.io/server');

/** Serves some games to this machine alone, on a free port. */
export function serve(games: Game[], options?: GuardOptions, db?: StorageAPI.Async) {
  const server = Server({ games, db, origins: [] });
  guardServer(server, games, options);
  return listenOnLoopback(server);
}

export async function listenOnLoopback(server: ReturnType<typeof Server>) {
  // `run` takes no address, and would listen on every interface.
  const listen = server.app.listen.bind(server.app);
  Object.assign(server.app, {
    listen: (port: number, ready: () => void) => listen(port, '127.0.0.1', ready),
  });
  const running = await server.run(0);
  const bound = running.appServer.address();
  if (typeof bound !== 'object' || !bound) throw new Error('The server has no port.');

  return {
    url: `http://${bound.address}:${bound.port}`,
    db: server.db,
    stop() {
      server.kill(running);
      running.appServer.closeAllConnections();
    },
  };
}
