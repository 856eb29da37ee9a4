import './theme.css';
import './input/controls.css';
import './shell.css';
import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ignoreEchoes } from './input/echo.js';
import { revealBadFields } from './input/fields.js';
import { PAGES, type Page, THEME_KEY } from './pages.js';
import { SHELL_WORDS, type ShellWords } from './shell-words.js';
import { writeText } from './storage.js';

/** The guides need a server, and `folder.html` says so to a reader who has opened a file. */
const HOME = location.protocol === 'file:' ? '../../folder.html' : '../../index.html';

function ThemeChoice({ words }: { words: ShellWords }) {
  const { dataset } = document.documentElement;
  const [theme, setTheme] = useState(
    dataset.theme === 'light' || dataset.theme === 'dark' ? dataset.theme : 'auto',
  );
  const choose = (chosen: string) => {
    dataset.theme = chosen;
    writeText(THEME_KEY, chosen);
    setTheme(chosen);
  };
  return (
    <select aria-label={words.theme} value={theme} onChange={(e) => choose(e.currentTarget.value)}>
      {Object.entries(words.themes).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface Props {
  page: Page['name'];
  words?: ShellWords;
  /** The page's own controls, shown beside the choice of theme. */
  controls?: ComponentChildren;
  /** The page, with its own `<h1>`. */
  children: ComponentChildren;
}

/** The site's header, with a page under it. */
export function Shell({ page, words = SHELL_WORDS, controls, children }: Props) {
  useLayoutEffect(() => {
    document.documentElement.lang = words.language;
    document.title = `${words.title(page)} | board-rules`;
  }, [page, words]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href={HOME}>
          <img src="../../assets/favicon.svg" alt="" width="22" height="22" />
          board-rules
        </a>
        <nav aria-label={words.site}>
          {PAGES.map(({ name }) => (
            <a key={name} href={`../${name}/index.html`} aria-current={name === page && 'page'}>
              {words.title(name)}
            </a>
          ))}
          <a href={HOME}>{words.docs}</a>
        </nav>
        <div class="row settings">
          {controls}
          <ThemeChoice words={words} />
        </div>
      </header>
      <main class={`page-${page}`}>{children}</main>
    </>
  );
}

/** Starts a page that renders its own `<Shell>`. */
export function start(app: ComponentChildren): void {
  ignoreEchoes();
  revealBadFields();
  render(app, document.body.appendChild(document.createElement('div')));
}

/** Starts a page under the English header. */
export function mount(page: Page['name'], content: ComponentChildren): void {
  start(<Shell page={page}>{content}</Shell>);
}
