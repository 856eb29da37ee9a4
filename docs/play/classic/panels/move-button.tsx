import type { ComponentChildren } from 'preact';
import type { Table } from '../game/table.js';
import type { GameMove } from '../game/variant.js';

interface Props {
  table: Table;
  move: GameMove;
  /** In place of the narrator's words. */
  label?: ComponentChildren;
  class?: string;
}

/** A move that is refused keeps its button, so that focus stays and pressing it tells why. */
export function MoveButton({ table, move, label, class: style = '' }: Props) {
  const { game, engine, narrator } = table;
  const refusal = engine.checkMove(game, move);
  return (
    <button
      type="button"
      class={style}
      aria-disabled={refusal !== undefined}
      title={refusal && narrator.describeError(game, refusal)}
      onClick={() => table.play(move)}
    >
      {label ?? narrator.describeMove(game, move)}
    </button>
  );
}
