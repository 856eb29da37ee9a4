import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { openClassroom } from './classroom.js';
import { markPrograms } from './judging.js';
import { routesFor } from './routes.js';
import { acceptSockets } from './sockets.js';
import { openStore } from './store.js';

const LOOPBACK = '127.0.0.1';

interface Options {
  /** Whether other devices on the network may connect. */
  readonly lan: boolean;
  readonly port: number;
  readonly folder: string;
}

function networkAddress(): string {
  const all = Object.values(networkInterfaces()).flat();
  const found = all.find((it) => it?.family === 'IPv4' && !it.internal);
  if (!found) throw new Error('This computer is not on a network. Connect it to the Wi-Fi first.');
  return found.address;
}

export async function serve({ lan, port, folder }: Options) {
  const host = lan ? networkAddress() : LOOPBACK;
  // It listens first, so that a second copy of the app stops before it touches the folder.
  const server = createServer().listen(port, lan ? '0.0.0.0' : LOOPBACK);
  await once(server, 'listening').catch((cause) => {
    throw new Error(`Port ${port} is not free. Is the classroom running already?`, { cause });
  });
  const bound = server.address();
  if (!bound || typeof bound === 'string') throw new Error('The server has no port.');
  const address = `http://${host}:${bound.port}`;

  const store = openStore(folder);
  const classroom = openClassroom(store);
  server.on('request', routesFor(classroom, store));
  acceptSockets(server, classroom, store, { address, projectorKey: store.keys.projector });
  markPrograms(classroom);
  return {
    address,
    // On loopback, the key never crosses the network.
    teacherLink: `http://${LOOPBACK}:${bound.port}/teacher#${store.keys.teacher}`,
    resumed: classroom.current() !== null,
  };
}
