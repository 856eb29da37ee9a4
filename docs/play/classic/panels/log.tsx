import { type ClassicView, describeEvent } from 'board-rules/classic';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOf } from '../../shared/token.js';
import type { Chapter } from '../game/story.js';

export function Log({ game, story }: { game: ClassicView; story: readonly Chapter[] }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo({ top: frame.current.scrollHeight }), [game]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log scroll" role="log" aria-label="What has happened" tabIndex={0} ref={frame}>
      {story.length === 0 && <p class="muted">The game begins. Choose any lot to see its deed.</p>}
      {story.map(({ number, move, events }) => {
        const told = events.filter(({ type }) => type !== 'turnEnded');
        return (
          told.length > 0 && (
            <p key={number} style={{ borderColor: colourOf(move.player) }}>
              {told.map((event) => describeEvent(game, event)).join(' ')}
            </p>
          )
        );
      })}
    </div>
  );
}
