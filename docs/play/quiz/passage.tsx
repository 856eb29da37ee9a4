import './view/view.css';
import { Markdown } from './view/markdown.js';

/** A line that is indented, ends as a statement does, opens a block, assigns or is a bare call. */
const CODE =
  /^[ \t]+\S|[;{}]$|^(for|while|if|def|class) .*:$|^[\w.[\]]+ ?[-+*]?= ?\S|^[\w.]+\(.*\)$/;

/** One of a question's texts. Plain text keeps its line breaks, and its lines of code get a fixed-width type. */
export function Passage({ text, format }: { text: string; format?: 'plain' | 'markdown' }) {
  if (format === 'markdown') return <Markdown text={text} />;
  const lines = text.split('\n');
  const code = lines.map((line) => lines.length > 1 && CODE.test(line));
  const [from, to] = [code.indexOf(true), code.lastIndexOf(true) + 1];
  if (from < 0) return <span class="passage">{text}</span>;
  return (
    <span class="passage">
      {lines.slice(0, from).join('\n').trim()}
      <code>{lines.slice(from, to).join('\n')}</code>
      {lines.slice(to).join('\n').trim()}
    </span>
  );
}
