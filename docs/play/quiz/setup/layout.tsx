import { type BankSquare, bankLayout, type Question } from 'board-rules/quiz';
import { useMemo } from 'preact/hooks';
import { count, LEVELS } from '../words.js';

function Plot({ plot }: { plot: BankSquare }) {
  const { square, topic, dealt, borrowed, reused } = plot;
  return (
    <li>
      <strong>{topic ?? `Square ${square}`}</strong>
      <span class="dealt">
        {LEVELS.map((level) => (
          <span key={level} class={`level ${level}`}>
            {dealt[level]}
            <span class="visually-hidden"> {level}</span>
            {borrowed.includes(level) && <abbr title="borrowed from another level">†</abbr>}
            {reused.includes(level) && <abbr title="also asked elsewhere">*</abbr>}
          </span>
        ))}
      </span>
    </li>
  );
}

/** How a bank falls over the board. */
export function Layout({ questions }: { questions: readonly Question[] }) {
  const { squares, duplicates } = useMemo(() => bankLayout(questions), [questions]);
  const notes = [
    squares.some(({ borrowed }) => borrowed.length > 0) && '† Borrowed from another level.',
    squares.some(({ reused }) => reused.length > 0) &&
      '* Also asked on another square or level, so expect repeats; their explanations wait until they cannot come up again.',
    duplicates > 0 && `Left out: ${count(duplicates, 'duplicate')}.`,
  ].filter(Boolean);
  return (
    <details open>
      <summary>How it falls over the board</summary>
      <p class="muted hint">
        The <span class="level easy">easy</span> <span class="level medium">medium</span> and{' '}
        <span class="level hard">hard</span> questions dealt to each square. {notes.join(' ')}
      </p>
      <ol class="plots" aria-label="Squares">
        {squares.map((plot) => (
          <Plot key={plot.square} plot={plot} />
        ))}
      </ol>
    </details>
  );
}
