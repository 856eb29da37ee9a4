// A script of its own, `markdown.js`, which a page loads only for a question in Markdown.
import MarkdownIt, { type StateInline } from 'markdown-it';
import temml from 'temml';

/** Single dollar signs must hug their formula and have no digit after them, so `$5 or $6` is text. */
const FORMULA = /\$\$([^$]+)\$\$|\$(?!\s)((?:[^$\\`]|\\[\s\S])+)(?<!\s)\$(?!\d)/y;

function readFormula(state: StateInline, silent: boolean): boolean {
  FORMULA.lastIndex = state.pos;
  const [written, display, inline] = FORMULA.exec(state.src) ?? [];
  if (!written || state.pos + written.length > state.posMax) return false;
  if (!silent) {
    const token = state.push('formula', 'math', 0);
    [token.content, token.block] = [display ?? inline, display !== undefined];
  }
  state.pos += written.length;
  return true;
}

// HTML stays text. Pictures come only from `media`, whose addresses the library has checked.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image');
markdown.validateLink = (url) => /^https?:\/\//i.test(url);
markdown.inline.ruler.before('escape', 'formula', readFormula);
markdown.renderer.rules.formula = (tokens, at) => {
  const { content, block: displayMode } = tokens[at];
  try {
    return temml.renderToString(content, { displayMode, throwOnError: true, maxSize: [20, 200] });
  } catch {
    return `<code>${markdown.utils.escapeHtml(content)}</code>`;
  }
};
// Following a link must not take the class away from the game.
markdown.renderer.rules.link_open = (tokens, at, options, _, renderer) => {
  tokens[at].attrSet('target', '_blank');
  tokens[at].attrSet('rel', 'noreferrer');
  return renderer.renderToken(tokens, at, options);
};

window.renderMarkdown = (text) => markdown.render(text);
