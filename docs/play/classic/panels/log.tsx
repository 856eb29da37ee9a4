import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOf } from '../../shared/token.js';
import type { Chapter } from '../game/story.js';
import type { Table } from '../game/table.js';

export function Log({ table, story }: { table: Table; story: readonly Chapter[] }) {
  const { game, narrator, words } = table;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo({ top: frame.current.scrollHeight }), [game]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log scroll" role="log" aria-label={words.board.log} tabIndex={0} ref={frame}>
      {game.moveNumber === 0 && <p class="muted">{words.board.begins}</p>}
      {story[0].number < 0 && game.rules.dealtDeeds > 0 && <p>{words.board.dealt}</p>}
      {story.map(({ number, player, events }) => {
        const told = events.filter(({ type }) => type !== 'turnEnded');
        return (
          told.length > 0 && (
            <p key={number} style={{ borderColor: colourOf(player) }}>
              {told.map((event) => narrator.describeEvent(game, event)).join(' ')}
            </p>
          )
        );
      })}
    </div>
  );
}
