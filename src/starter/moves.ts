import type { Draft } from 'immer';
import { chargeRentShape, checkVisit, resolveSquareShape } from '../core/kit/arrivals.js';
import { checkTurn, leadersOf, playerOf, rankPlayers } from '../core/kit/players.js';
import { endGame, passTurn } from '../core/kit/turns.js';
import { BANK, type PlayerId, type Standing } from '../core/model/state.js';
import type { Context, Lookup, MoveRules } from '../core/model/variant.js';
import type { StarterState, StarterTypes, StarterView } from './types.js';

type Game = Draft<StarterState>;
type Table = Context<StarterTypes>;

export const GO = 0;

export function standings(view: StarterView): Standing[] {
  return rankPlayers(view.players, ({ cash }) => cash);
}

export function rentFor(
  view: StarterView,
  square: number,
  { rules }: Lookup<StarterTypes>,
): number {
  return view.squares[square].owner === BANK ? 0 : rules.board[square].rent;
}

function pay(
  game: Game,
  from: PlayerId,
  to: PlayerId,
  amount: number,
  reason: 'salary' | 'purchase' | 'rent',
  square: number,
  table: Table,
): void {
  if (amount === 0 || from === to) return;
  if (from !== BANK) playerOf(game, from).cash -= amount;
  if (to !== BANK) playerOf(game, to).cash += amount;
  table.emit({ type: 'paid', from, to, amount, reason, square });
}

function payRent(game: Game, player: PlayerId, square: number, table: Table): void {
  const { owner } = game.squares[square];
  pay(game, player, owner, rentFor(game, square, table), 'rent', square, table);
}

function settle(game: Game, player: PlayerId, square: number, table: Table): void {
  const { salary, board } = table.rules;
  if (square === GO) {
    pay(game, BANK, player, salary, 'salary', square, table);
  } else if (game.squares[square].owner === BANK) {
    game.squares[square].owner = player;
    pay(game, player, BANK, board[square].price, 'purchase', square, table);
  } else {
    payRent(game, player, square, table);
  }
}

function takeTurn(game: Game, to: number, cause: 'step' | 'host', table: Table): void {
  const mover = playerOf(game, game.current);
  const { id: player, square: from } = mover;
  mover.square = to;
  table.emit({ type: 'moved', player, from, to, direction: 'forward', cause });
  settle(game, player, to, table);
  if (!passTurn(game, table, table.rules.turns)) {
    endGame(game, table, 'turns-played', leadersOf(standings(game)));
  }
}

export const moveRules = (): MoveRules<StarterTypes> => ({
  advance: {
    check: (view, { player }) => checkTurn(view, player),
    play(game, { player }, table) {
      const { steps, board } = table.rules;
      const to = (playerOf(game, player).square + steps[player - 1]) % board.length;
      takeTurn(game, to, 'step', table);
    },
  },
  resolveSquare: {
    by: 'host',
    shape: resolveSquareShape(),
    check: (view, move) => checkVisit(view, move) ?? checkTurn(view, move.target),
    play: (game, { square }, table) => takeTurn(game, square, 'host', table),
  },
  chargeRent: {
    by: 'host',
    shape: chargeRentShape(),
    check: checkVisit,
    play: (game, { target, square }, table) => payRent(game, target, square, table),
  },
});
