import { applyMove, headerLine, statusLine, unwrap } from 'board-rules/starter';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Run } from './starter.js';

function linesOf({ initial, moves }: Run): string[] {
  let game = initial;
  return moves.map((move) => {
    game = unwrap(applyMove(game, move));
    return statusLine(game);
  });
}

/** The exercise's table as the library prints it, as far as the game has been stepped. */
export function Table({ run }: { run: Run }) {
  const lines = useMemo(() => linesOf(run), [run.initial]);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo({ top: frame.current.scrollHeight }), [run]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="printout scroll" aria-label="Table" tabIndex={0} ref={frame}>
      <pre class="printout-header">{headerLine(run.initial)}</pre>
      {(run.cursor ? lines.slice(0, run.cursor) : [statusLine(run.initial)]).map((line, at) => (
        <pre key={at}>{line}</pre>
      ))}
    </section>
  );
}
