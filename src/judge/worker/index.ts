// The judge's worker in a browser: `board-rules/judge/worker`.
import type { LoadRequest } from '../protocol.js';
import { loadJavaScript } from './javascript.js';
import { loadPython } from './python.js';
import { serve } from './serve.js';

/** Pyodide loads its other files from beside itself, so it is served and never bundled. */
async function load({ language, runtimeUrl, prepared }: LoadRequest) {
  if (language === 'javascript') return loadJavaScript(runtimeUrl);
  const url = `${runtimeUrl?.replace(/\/$/, '')}/pyodide.mjs`;
  return loadPython(await import(/* webpackIgnore: true */ /* @vite-ignore */ url), prepared);
}

const handle = serve(load, (reply) => postMessage(reply));
addEventListener('message', ({ data }) => handle(data));
