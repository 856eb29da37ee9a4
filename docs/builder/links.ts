import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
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

/** A line for each link that leads nowhere, and for anything loaded from outside the site. */
export function brokenLinks(site: string): string[] {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => join(site, file));
  const pages = new Map(files.map((file) => [file, readPage(file)]));

  function faultOf(tag: string, url: URL): string | undefined {
    if (url.protocol !== 'file:') return tag === 'a' ? undefined : 'is loaded from outside';
    // An icon is put in the page by a script.
    if (tag === 'use') return undefined;
    const target = fileURLToPath(url);
    if (!target.startsWith(site + sep) || !existsSync(target)) return 'is not in the site';
    const id = decodeURIComponent(url.hash.slice(1));
    return id && pages.get(target)?.ids.has(id) === false ? 'names no heading' : undefined;
  }

  return [...pages].flatMap(([file, { links }]) =>
    links.flatMap(({ tag, address }) => {
      const fault = faultOf(tag, new URL(address, pathToFileURL(file)));
      return fault ? [`${relative(site, file)}: ${address} ${fault}.`] : [];
    }),
  );
}
