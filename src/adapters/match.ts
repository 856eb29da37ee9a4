import { isLeft } from 'fp-ts/lib/Either.js';
import { applyMove } from '../core/engine/moves.js';
import { viewFor } from '../core/engine/queries.js';
import { createGame } from '../core/engine/setup.js';
import { BoardRulesError } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import type { GameState, GameView, PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';

/** What the server has settled for every match. */
export interface Settled {
  readonly rules?: object;
  readonly position?: unknown;
  readonly seed?: unknown;
}

/** Seat `'0'` is the host's and seat `'n'` player n's. `Number('')` is 0, so this is strict. */
export function seatOf(playerID: unknown): PlayerId | undefined {
  return typeof playerID === 'string' && /^(0|[1-9]\d*)$/.test(playerID)
    ? Number(playerID)
    : undefined;
}

/** The first state, if the host's choices give a game for this many players. */
export function startGame(
  variant: AnyVariant,
  settled: Settled,
  seated: number,
  choices: unknown,
): GameState | undefined {
  if (!isRecord(choices)) return undefined;
  const { players = seated, rules = {}, position, ...others } = choices;
  // A seed from a client is among the others: whoever chose it could foresee every roll.
  if (!isRecord(rules) || Object.keys(others).length > 0) return undefined;
  try {
    const game = createGame(variant, {
      players,
      rules: { ...rules, ...settled.rules },
      position: settled.position ?? position,
      seed: settled.seed,
    });
    return game.players.length === seated ? game : undefined;
  } catch (error) {
    if (error instanceof BoardRulesError) return undefined;
    throw error;
  }
}

/** The next state, if the move is legal and the seat's own. */
export function playFromSeat(
  variant: AnyVariant,
  game: GameState,
  seat: PlayerId,
  move: unknown,
): GameState | undefined {
  if (game.variant !== variant.name || !isRecord(move)) return undefined;
  if ((move.player ?? seat) !== seat) return undefined;
  const result = applyMove(variant, game, { ...move, player: seat });
  return isLeft(result) ? undefined : result.right;
}

export function viewFromSeat(
  variant: AnyVariant,
  game: GameState | null,
  seat: PlayerId | undefined,
): GameView | null {
  // A server's games share one store, and a client may ask any of them for any match.
  if (game?.variant !== variant.name) return null;
  const seated = seat !== undefined && seat <= game.players.length;
  return viewFor(variant, game, seated ? seat : 'spectator');
}
