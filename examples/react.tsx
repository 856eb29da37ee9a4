// A game in React, with `useReducer`. In an app, render <Game /> with react-dom/client.
// Run: npx tsx examples/react.tsx
/** @jsxRuntime automatic */
import {
  awaiting,
  createGame,
  createReducer,
  describeEvent,
  formatMoney,
  legalMoves,
} from 'board-rules/classic';
import { useReducer } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const first = createGame({ variant: 'classic', players: ['Ada', 'Bo'] });
const reducer = createReducer(first);

export function Game() {
  const [{ game, error }, dispatch] = useReducer(reducer, { game: first, error: null });
  const moves = awaiting(game).flatMap((player) => legalMoves(game, player));
  return (
    <main>
      {game.players.map(({ id, name, cash, square }) => (
        <p key={id}>
          {name} has {formatMoney(game, cash)}, on {game.rules.board[square].name}
        </p>
      ))}
      {moves.map((move) => (
        <button key={JSON.stringify(move)} type="button" onClick={() => dispatch(move)}>
          {game.players[move.player - 1].name}: {move.type}
          {'square' in move &&
            move.square !== undefined &&
            ` ${game.rules.board[move.square].name}`}
        </button>
      ))}
      <p role="status">
        {error?.message ?? game.events.map((event) => describeEvent(game, event)).join(' ')}
      </p>
    </main>
  );
}

console.log(renderToStaticMarkup(<Game />));
