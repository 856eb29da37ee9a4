import './theme.css';
import './input/controls.css';
import './shell.css';
import { type ComponentChildren, render } from 'preact';
import { useState } from 'preact/hooks';
import { ignoreEchoes } from './input/echo.js';
import { revealBadFields } from './input/fields.js';
import { PAGES, type Page, THEME_KEY } from './pages.js';
import { writeText } from './storage.js';

function ThemeChoice() {
  const { dataset } = document.documentElement;
  const [theme, setTheme] = useState(dataset.theme ?? 'os');
  const choose = (chosen: string) => {
    dataset.theme = chosen;
    writeText(THEME_KEY, chosen);
    setTheme(chosen);
  };
  return (
    <select aria-label="Theme" value={theme} onChange={(e) => choose(e.currentTarget.value)}>
      <option value="os">Auto</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}

/** Shows a page under the site's navigation. The page brings its own `<h1>`. */
export function mount(page: Page['name'], content: ComponentChildren): void {
  ignoreEchoes();
  revealBadFields();
  render(
    <>
      <header class="masthead">
        <a class="brand" href="../../index.html">
          <img src="../../assets/favicon.svg" alt="" width="22" height="22" />
          board-rules
        </a>
        <nav aria-label="Site">
          {PAGES.map(({ name, title }) => (
            <a key={name} href={`../${name}/index.html`} aria-current={name === page && 'page'}>
              {title}
            </a>
          ))}
          <a href="../../index.html">Docs</a>
        </nav>
        <ThemeChoice />
      </header>
      <main class={`page-${page}`}>{content}</main>
    </>,
    document.body.appendChild(document.createElement('div')),
  );
}
