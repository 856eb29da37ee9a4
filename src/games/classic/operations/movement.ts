import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { nothing } from '../../../core/rules/rulebook.js';
import { GO } from '../model/board.js';
import type { MoveCause } from '../model/events.js';
import type { Game, RentTerms } from '../model/game.js';
import type { VisitorPhase } from '../model/phases.js';
import { wrap } from '../model/places.js';
import type { ClassicView } from '../model/state.js';

type Cause = MoveCause | 'extension';

/** Puts a token on a square, and does nothing else. */
export function moveToken(
  { now }: Game,
  player: PlayerId,
  to: number,
  direction: 'forward' | 'backward' | 'direct',
  cause: Cause,
): void {
  const mover = playerOf(now.state, player);
  now.emit({ type: 'moved', player, from: mover.square, to, direction, cause });
  mover.square = to;
}

/** Pays a salary for each time that a token reached GO on its way `to` a square. */
export function paySalary(game: Game, player: PlayerId, laps: number, to: number): void {
  const usual = laps * game.rules.salary;
  const salary = game.rulebook.hooks.salary?.(usual, { player, to }, game) ?? usual;
  playerOf(game.now.state, player).lapped = true;
  pay(game, BANK, player, salary, 'salary', GO);
}

/** Does what a square says to a player who has come to it. `terms` come from the card that sent them. */
export function settle(game: Game, player: PlayerId, square: number, terms?: RentTerms): void {
  const { hooks, squares } = game.rulebook;
  hooks.onLanded?.(game, player, square);
  const site = game.rules.board[square];
  const rule = squares.get(site.kind);
  game.now.rentTerms = terms;
  rule?.land(game.as(rule.owner), player, site, nothing);
}

/** Moves a token along the board, and gives the square that it reaches. Moving back pays no salary. */
export function travel(game: Game, player: PlayerId, steps: number, cause: Cause): number {
  const size = game.tables.places.length;
  const reach = playerOf(game.view, player).square + steps;
  const to = reach >= 0 && reach < size ? reach : wrap(reach, size);
  moveToken(game, player, to, steps < 0 ? 'backward' : 'forward', cause);
  if (reach >= size) paySalary(game, player, Math.floor(reach / size), to);
  return to;
}

/** Moves a token and settles the square that it reaches. */
export function advance(
  game: Game,
  player: PlayerId,
  steps: number,
  cause: Cause,
  terms?: RentTerms,
): void {
  settle(game, player, travel(game, player, steps, cause), terms);
}

/** The distance forward to the next other square that is `wanted`, if there is one. */
export function stepsToNext(
  from: number,
  size: number,
  wanted: (square: number) => boolean,
): number | undefined {
  for (let steps = 1; steps < size; steps++) if (wanted((from + steps) % size)) return steps;
  return undefined;
}

/** A phase names its visitor only when that is not the current player. */
export function forVisitor<const Phase extends VisitorPhase<string>>(
  view: ClassicView,
  player: PlayerId,
  phase: Phase,
): Phase {
  return player === view.current ? phase : { ...phase, player };
}
