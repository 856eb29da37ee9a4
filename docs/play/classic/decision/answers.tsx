import { type PlayerId, playerOf } from 'board-rules';
import { useState } from 'preact/hooks';
import type { OpenDialog } from '../dialogs/dialogs.js';
import { gameAfterRejecting } from '../game/counter-offer.js';
import { isExtensionPhase, movesOf } from '../game/moves.js';
import type { Table } from '../game/table.js';
import type { GameMove } from '../game/variant.js';
import { MoveButton } from '../panels/move-button.js';

/** Any more go in a list. */
const MOST_BUTTONS = 10;

/** The answers open to a player, the likeliest first. */
function answersOf(table: Table, player: PlayerId): GameMove[] {
  const { game, engine } = table;
  const { answers } = movesOf(table, player);
  // Buy shows even when cash is short, since a mortgage may yet cover it.
  if (game.phase.type === 'buy') {
    return [{ type: 'buy', player }, ...answers.filter(({ type }) => type !== 'buy')];
  }
  // A debtor who can neither pay nor give up is shown a way to raise cash.
  const safest = engine.defaultMove(game, player);
  return safest?.type === 'sell' || safest?.type === 'mortgage' ? [safest, ...answers] : answers;
}

/** Squares share names, so one that a move names is told by its place and its owner too. */
function optionOf({ game, narrator, words }: Table, move: GameMove): string {
  const label = narrator.describeMove(game, move);
  if (!('square' in move) || move.square === undefined) return label;
  const { owner } = game.squares[move.square];
  const notes = [
    words.decision.fromGo(move.square),
    ...(owner ? [words.board.ownedBy(playerOf(game, owner).name)] : []),
  ];
  return `${label} (${notes.join(', ')})`;
}

function MoveList({ table, moves }: { table: Table; moves: readonly GameMove[] }) {
  const [chosen, setChosen] = useState(0);
  const { decision } = table.words;
  return (
    <div class="move-list">
      <select
        aria-label={decision.choice}
        value={chosen}
        onChange={(e) => setChosen(e.currentTarget.selectedIndex)}
      >
        {moves.map((move, at) => (
          <option key={at} value={at}>
            {optionOf(table, move)}
          </option>
        ))}
      </select>
      <MoveButton table={table} move={moves[chosen] ?? moves[0]} label={decision.choose} />
    </div>
  );
}

interface Props {
  table: Table;
  player: PlayerId;
  onOpen(dialog: OpenDialog): void;
}

/** A button for each legal answer, whatever the phase. */
export function Answers({ table, player, onOpen }: Props) {
  const { game, engine } = table;
  const { phase } = game;
  const moves = answersOf(table, player);
  if (moves.length > MOST_BUTTONS) return <MoveList table={table} moves={moves} />;
  // The page suggests no answer to an offer, or to an extension's question.
  const neutral = phase.type === 'trade' || isExtensionPhase(table);
  const likeliest = neutral ? undefined : moves.find((move) => !engine.checkMove(game, move));
  return (
    <div class="row">
      {moves.map((move) => (
        <MoveButton
          key={JSON.stringify(move)}
          table={table}
          move={move}
          class={move === likeliest ? 'primary' : ''}
        />
      ))}
      {phase.type === 'trade' && gameAfterRejecting(table, phase) && (
        <button type="button" onClick={() => onOpen({ type: 'counter', offer: phase })}>
          {table.words.trade.counter}…
        </button>
      )}
      {phase.type === 'trade' && table.isPerson(phase.from) && (
        <MoveButton
          table={table}
          move={{ type: 'cancelTrade', player: phase.from, id: phase.id }}
        />
      )}
    </div>
  );
}
