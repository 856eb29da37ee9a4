import { checkSquare } from '../kit/arrivals.js';
import { playerOf } from '../kit/players.js';
import { BoardRulesError, refuseField } from '../model/errors.js';
import type { Move, PlayerId, Standing, Viewer } from '../model/state.js';
import { type GameState, type GameView, HOST } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { memberOf } from '../rules/members.js';
import { problem } from '../words/problems.js';
import { lookupFor } from './lookup.js';
import { refusalOf } from './moves.js';

export function awaiting(variant: AnyVariant, view: GameView): PlayerId[] {
  return view.outcome ? [] : variant.awaiting(view);
}

export function legalMoves(variant: AnyVariant, view: GameView, player: PlayerId): Move[] {
  const seated = Number.isInteger(player) && player >= HOST && player <= view.players.length;
  if (view.outcome || !seated) return [];
  const lookup = lookupFor(variant, view);
  return variant
    .legalMoves(view, player, lookup)
    .filter((move) => !refusalOf(variant, view, move, lookup));
}

export function defaultMove(
  variant: AnyVariant,
  view: GameView,
  player: PlayerId,
): Move | undefined {
  if (!awaiting(variant, view).includes(player)) return undefined;
  return legalMoves(variant, view, player)[0];
}

function teamOf(view: GameView, member: unknown): PlayerId {
  const found = memberOf(view, member);
  if (found) return found.player;
  throw new BoardRulesError(
    refuseField('invalid-options', 'viewer.member', problem('not-a-member')),
  );
}

export function viewFor(
  variant: AnyVariant,
  state: GameState,
  viewer: Viewer | { readonly member: string },
): GameView {
  const isMember = typeof viewer === 'object' && viewer !== null;
  const eyes = isMember ? teamOf(state, viewer.member) : viewer === HOST ? 'host' : viewer;
  if (eyes !== 'host' && eyes !== 'spectator') playerOf(state, eyes);
  const { hidden: _, ...open } = state;
  return Object.freeze(variant.view?.(state, eyes, isMember ? viewer.member : undefined) ?? open);
}

/** The winners of a game that is over share the first rank, whatever their scores are. */
export function standings(variant: AnyVariant, view: GameView): Standing[] {
  const ranked = variant.standings(view, lookupFor(variant, view));
  const winners = view.outcome?.winners ?? [];
  if (winners.length === 0) return ranked;
  const others = ranked.filter(({ player }) => !winners.includes(player));
  return [
    ...ranked.filter((row) => !others.includes(row)).map((row) => ({ ...row, rank: 1 })),
    ...others.map((row) => ({
      ...row,
      rank: winners.length + 1 + others.filter(({ rank }) => rank < row.rank).length,
    })),
  ];
}

export function rentFor(
  variant: AnyVariant,
  view: GameView,
  square: number,
  diceTotal?: number,
  visitor?: PlayerId,
): number {
  if (visitor !== undefined) playerOf(view, visitor);
  const refusal = checkSquare(view, square);
  if (refusal) throw new BoardRulesError({ ...refusal, path: 'square' });
  if (diceTotal !== undefined && !(Number.isInteger(diceTotal) && diceTotal > 0)) {
    throw new BoardRulesError(refuseField('invalid-dice', 'diceTotal', problem('not-a-count')));
  }
  if (visitor === view.squares[square].owner) return 0;
  return variant.rentFor?.(view, square, lookupFor(variant, view), diceTotal, visitor) ?? 0;
}
