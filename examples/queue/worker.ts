// Plays shards from the queue. Start one for each core, on any number of machines.
// Run: npx tsx examples/queue/worker.ts <Redis URL> [lock in milliseconds]
import { startWorker } from './shards.js';

const [url, lockMs = 30_000] = process.argv.slice(2);
if (!url) throw new Error('Give the URL of Redis, such as redis://127.0.0.1:6379.');

const worker = startWorker(url, Number(lockMs));
worker.on('ready', () => console.log('Waiting for shards.'));
worker.on('active', ({ name }) => console.log(`Playing from ${name}.`));
worker.on('stalled', (id) => console.log(`Shard ${id} lost its worker, and is queued again.`));
worker.on('error', ({ message }) => console.error(message));
process.once('SIGINT', () => void worker.close());
