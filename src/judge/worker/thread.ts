// The judge's worker under Node.
import { parentPort } from 'node:worker_threads';
import type { LoadRequest } from '../protocol.js';
import { loadJavaScript } from './javascript.js';
import { loadPython } from './python.js';
import { serve } from './serve.js';

const load = async ({ language, prepared }: LoadRequest) =>
  language === 'javascript' ? loadJavaScript() : loadPython(await import('pyodide'), prepared);

parentPort?.on(
  'message',
  serve(load, (reply) => parentPort?.postMessage(reply)),
);
