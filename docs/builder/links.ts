import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { decodeHTML } from 'entities';

interface Page {
  readonly ids: ReadonlySet<string>;
  readonly links: readonly { readonly tag: string; readonly address: string }[];
}

function readPage(file: string): Page {
  const html = readFileSync(file, 'utf8');
  const ids = [...html.matchAll(/<[^<>]*\sid="([^"]*)"/g)].map(([, id]) => decodeHTML(id));
  const links = [...html.matchAll(/<(\w+)[^<>]*\s(?:href|src)="([^"]*)"/g)];
  return {
    ids: new Set(ids),
    links: links.map(([, tag, address]) => ({ tag, address: decodeHTML(address) })),
  };
}

const ORIGIN = 'https://site.invalid';

/**
 * Returns a line for each link that leads nowhere, and for anything loaded from outside the site.
 *
 * @param base - The path at which the site will be served, such as `/docs/`.
 */
export function brokenLinks(site: string, base: string): string[] {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => join(site, file));
  const pages = new Map(files.map((file) => [file, readPage(file)]));

  function faultOf(tag: string, url: URL): string | undefined {
    if (url.protocol === 'data:') return undefined;
    if (url.origin !== ORIGIN) return tag === 'a' ? undefined : 'is loaded from outside';
    const path = decodeURIComponent(url.pathname).replace(/\/$/, '/index.html');
    const target = join(site, path.slice(base.length));
    if (!path.startsWith(base) || !existsSync(target)) return 'is not in the site';
    const id = decodeURIComponent(url.hash.slice(1));
    return id && pages.get(target)?.ids.has(id) === false ? 'names no heading' : undefined;
  }

  return [...pages].flatMap(([file, { links }]) => {
    const name = relative(site, file).replaceAll(sep, '/');
    return links.flatMap(({ tag, address }) => {
      const fault = faultOf(tag, new URL(address, ORIGIN + base + name));
      return fault ? [`${name}: ${address} ${fault}.`] : [];
    });
  });
}
