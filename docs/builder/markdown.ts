import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import type { MarkdownRenderer } from 'vitepress';

/** A guide writes `site:play/quiz/index.html` to link to a playable page. */
const SITE = 'site:';

/** The id that a repository's host gives a heading, so that one link works there and on the site. */
export const headingId = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The site's page for a file of the repository that lies outside `docs`. */
function pageFor(path: string): string | undefined {
  if (path.startsWith('CHANGELOG.md')) return path.replace('CHANGELOG', '/changelog');
  return /^examples\/.*\.tsx?$/.test(path) && existsSync(path) ? `/${path}.md` : undefined;
}

/** Makes links to the playable pages, the examples and the changelog work on the site. */
export function linkToSite(markdown: MarkdownRenderer, base: string): void {
  markdown.core.ruler.push('link-to-site', ({ tokens, env, Token }) => {
    for (const line of tokens) {
      let inLink = false;
      line.children &&= line.children.flatMap((token) => {
        if (token.type === 'link_close') inLink = false;
        if (token.type === 'link_open') {
          inLink = true;
          const href = token.attrGet('href') ?? '';
          const page = pageFor(posix.join('docs', posix.dirname(env.relativePath ?? ''), href));
          if (page) token.attrSet('href', page);
          if (href.startsWith(SITE)) {
            // VitePress leaves a link with a target alone, so the base is added here.
            token.attrSet('href', base + href.slice(SITE.length));
            token.attrSet('target', '_self');
          }
        }
        if (token.type !== 'code_inline') return token;
        // Vue would otherwise evaluate `{{ … }}` in code.
        if (token.content.includes('{{')) token.attrSet('v-pre', '');
        const source = !inLink && pageFor(token.content);
        if (!source) return token;
        const opening = new Token('link_open', 'a', 1);
        opening.attrSet('href', source);
        return [opening, token, new Token('link_close', 'a', -1)];
      });
    }
  });
}
