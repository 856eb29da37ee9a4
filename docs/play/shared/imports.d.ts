/** `import start from './work.js?worker'` bundles that module, and `start()` runs it in a worker. */
declare module '*?worker' {
  export default function start(): Worker;
}

/** An imported stylesheet joins the page's own. */
declare module '*.css';
