import '../../../docs/play/shared/theme.css';
import '../../../docs/play/shared/input/controls.css';
import '../../../docs/play/shared/shell.css';
import '../../../docs/play/quiz/quiz.css';
import '../../../docs/play/quiz/game/game.css';
import '../../../docs/play/quiz/game/turn.css';
import './classroom.css';
import { type ComponentChildren, render } from 'preact';
import { PictureSource } from '../../../docs/play/quiz/view/pictures.js';
import { ignoreEchoes } from '../../../docs/play/shared/input/echo.js';
import type { Connection } from './connection.js';

const pictureAddress = (url: string) =>
  url.startsWith('https:') ? url : `/picture?name=${encodeURIComponent(url)}`;

export function mount(page: string, content: ComponentChildren): void {
  ignoreEchoes();
  render(
    <main class={`page-quiz page-${page}`}>
      <PictureSource.Provider value={pictureAddress}>{content}</PictureSource.Provider>
    </main>,
    document.body.appendChild(document.createElement('div')),
  );
}

/** Says when the connection is lost, and why a request was refused. */
export function Trouble({ screen, isOnline, refusal }: Connection) {
  return (
    <div class="trouble">
      {!isOnline && (
        <p class="notice" role="status">
          {screen ? 'The connection is lost. Trying again…' : 'Connecting…'}
        </p>
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}

export const WRONG_LINK =
  'This link is not complete, or is out of date. Copy it again from where the classroom was started.';
