/** `import start from './work.js?worker'` bundles that module, and `start()` runs it in a worker. */
declare module '*?worker' {
  export default function start(options?: WorkerOptions): Worker;
}

/** WebAssembly is bundled as a `data:` address, which a page opened from a folder may fetch. */
declare module '*/wasm' {
  const url: string;
  export default url;
}

/** An imported stylesheet joins the page's own. */
declare module '*.css';
