import { useLayoutEffect, useState } from 'preact/hooks';

declare global {
  interface Window {
    /** Turns Markdown with TeX into safe HTML. It is set once `markdown.js` has loaded. */
    renderMarkdown?: (text: string) => string;
  }
}

let loading: Promise<unknown> | undefined;

/** A script tag, since a page that is opened from a folder may not import a module. */
function loadRenderer(): Promise<unknown> {
  loading ??= new Promise((onload) => {
    const onerror = () => {
      loading = undefined;
    };
    const script = document.createElement('script');
    document.head.append(Object.assign(script, { src: 'markdown.js', onload, onerror }));
  });
  return loading;
}

/** Markdown with TeX. The text shows as it was written until `markdown.js`, beside the page, has loaded. */
export function Markdown({ text }: { text: string }) {
  const [render, setRender] = useState(() => window.renderMarkdown);
  useLayoutEffect(() => {
    if (!render) void loadRenderer().then(() => setRender(() => window.renderMarkdown));
  }, [text]);
  if (!render) return <span class="passage">{text}</span>;
  return (
    <span key="html" class="passage markdown" dangerouslySetInnerHTML={{ __html: render(text) }} />
  );
}
