import {
  awaiting,
  type ClassicMove,
  checkMove,
  defaultMove,
  legalMoves,
  type PlayerId,
  playerOf,
} from 'board-rules/classic';
import { Fragment } from 'preact';
import { Token } from '../../shared/token.js';
import type { Table } from '../game/table.js';
import type { Bots } from '../game/use-bots.js';
import { Bidding } from './bidding.js';
import { MoveButton } from './move-button.js';
import { promptFor } from './prompt.js';
import { Result } from './result.js';
import { SquareChoice } from './square-choice.js';
import { Terms } from './terms.js';

/** These have their buttons beside the deeds. */
const ESTATE_MOVES = ['build', 'sell', 'mortgage', 'unmortgage', 'resign'];

function labelOf({ game }: Table, move: ClassicMove): string | undefined {
  if (move.type === 'takeBus') return `Ride ${move.steps}`;
  if (move.type === 'mortgage') return `Mortgage ${game.rules.board[move.square].name}`;
  return move.type === 'sell' ? `Sell from ${game.rules.board[move.square].name}` : undefined;
}

/** The answers open to a player, the likeliest first. */
function answersOf({ game }: Table, player: PlayerId): ClassicMove[] {
  const answers = legalMoves(game, player).filter(({ type }) => !ESTATE_MOVES.includes(type));
  // Buy shows even when cash is short, since a mortgage may yet cover it.
  if (game.phase.type === 'buy') {
    return [{ type: 'buy', player }, ...answers.filter(({ type }) => type !== 'buy')];
  }
  // A debtor who can neither pay nor give up is shown a way to raise cash.
  const safest = defaultMove(game, player);
  return answers.length === 0 && safest ? [safest] : answers;
}

function Answers({ table, player }: { table: Table; player: PlayerId }) {
  const { game } = table;
  const { phase } = game;
  if (phase.type === 'triples') return <SquareChoice table={table} player={player} />;
  const moves = answersOf(table, player);
  // The page takes no side on an offer.
  const likeliest = phase.type !== 'trade' && moves.find((move) => !checkMove(game, move));
  if (phase.type === 'trade' && table.isPerson(phase.from)) {
    moves.push(...answersOf(table, phase.from));
  }
  return (
    <div class="row">
      {moves.map((move) => (
        <MoveButton
          key={JSON.stringify(move)}
          table={table}
          move={move}
          label={labelOf(table, move)}
          class={move === likeliest ? 'primary' : ''}
        />
      ))}
    </div>
  );
}

interface Props {
  table: Table;
  bots: Bots;
  onNewGame(): void;
}

/** Who is awaited, for what, and the buttons that answer. */
export function Decision({ table, bots, onNewGame }: Props) {
  const { game } = table;
  const { phase, outcome } = game;
  if (outcome) return <Result game={game} outcome={outcome} onNewGame={onNewGame} />;
  const awaited = awaiting(game);
  const player = playerOf(game, awaited.find((id) => !table.isPerson(id)) ?? awaited[0]);
  const controls = () => {
    if (bots.due) {
      return bots.paused ? (
        <div class="row">
          <button type="button" class="primary" onClick={() => bots.step()}>
            Play the bot’s move
          </button>
        </div>
      ) : (
        <p class="muted thinking">Thinking…</p>
      );
    }
    if (phase.type !== 'auction') return <Answers table={table} player={player.id} />;
    return awaited.map((id) => <Bidding key={`${id} ${phase.bid}`} table={table} player={id} />);
  };
  return (
    <>
      <div class="prompt" aria-live={bots.due ? 'off' : 'polite'} aria-atomic="true">
        <Token player={player} />
        <h2>{awaited.length > 1 && !bots.due ? 'Bid or pass' : player.name}</h2>
        <p>{promptFor(game, player.id)}</p>
      </div>
      {phase.type === 'trade' && <Terms game={game} offer={phase} />}
      <Fragment key={bots.due ? 'bot' : phase.type}>{controls()}</Fragment>
    </>
  );
}
