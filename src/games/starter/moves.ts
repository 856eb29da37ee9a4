import type { Draft } from 'immer';
import { chargeRentShape, checkVisit, resolveSquareShape } from '../../core/kit/arrivals.js';
import { checkTurn, leadersOf, playerOf, rankPlayers } from '../../core/kit/players.js';
import { endGame, passTurn } from '../../core/kit/turns.js';
import { BANK, type PlayerId, type Standing } from '../../core/model/state.js';
import type { Context, Lookup, MoveRules } from '../../core/model/variant.js';
import type { StarterState, StarterTypes, StarterView } from './types.js';

type Game = Draft<StarterState>;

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
  context: Context<StarterTypes>,
): void {
  if (amount === 0 || from === to) return;
  if (from !== BANK) playerOf(game, from).cash -= amount;
  if (to !== BANK) playerOf(game, to).cash += amount;
  context.emit({ type: 'paid', from, to, amount, reason, square });
}

function payRent(
  game: Game,
  player: PlayerId,
  square: number,
  context: Context<StarterTypes>,
): void {
  const { owner } = game.squares[square];
  pay(game, player, owner, rentFor(game, square, context), 'rent', square, context);
}

function settle(
  game: Game,
  player: PlayerId,
  square: number,
  context: Context<StarterTypes>,
): void {
  const { salary, board } = context.rules;
  if (square === GO) {
    pay(game, BANK, player, salary, 'salary', square, context);
  } else if (game.squares[square].owner === BANK) {
    game.squares[square].owner = player;
    pay(game, player, BANK, board[square].price, 'purchase', square, context);
  } else {
    payRent(game, player, square, context);
  }
}

function takeTurn(
  game: Game,
  to: number,
  cause: 'step' | 'host',
  context: Context<StarterTypes>,
): void {
  const mover = playerOf(game, game.current);
  const { id: player, square: from } = mover;
  mover.square = to;
  context.emit({ type: 'moved', player, from, to, direction: 'forward', cause });
  settle(game, player, to, context);
  if (!passTurn(game, context, context.rules.turns)) {
    endGame(game, context, 'turns-played', leadersOf(standings(game)));
  }
}

export const moveRules = (): MoveRules<StarterTypes> => ({
  advance: {
    check: (view, { player }) => checkTurn(view, player),
    play(game, { player }, context) {
      const { steps, board } = context.rules;
      const to = (playerOf(game, player).square + steps[player - 1]) % board.length;
      takeTurn(game, to, 'step', context);
    },
  },
  resolveSquare: {
    by: 'host',
    shape: resolveSquareShape(),
    check: (view, move) => checkVisit(view, move) ?? checkTurn(view, move.target),
    play: (game, { square }, context) => takeTurn(game, square, 'host', context),
  },
  chargeRent: {
    by: 'host',
    shape: chargeRentShape(),
    check: checkVisit,
    play: (game, { target, square }, context) => payRent(game, target, square, context),
  },
});
