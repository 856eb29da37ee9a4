import { type Either, flatMap, left, right } from 'fp-ts/lib/Either.js';
import { viewFor } from '../core/engine/queries.js';
import { createGame } from '../core/engine/setup.js';
import { type ServerGame, submitMove } from '../core/engine/submit.js';
import { BoardRulesError, type RuleError, refuse, refuseField } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { brief } from '../core/model/shape.js';
import type { GameState, GameView, PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { problem } from '../core/words/problems.js';
import { moveSentBy } from '../room/sender.js';

/** What the server has settled for every match. */
export interface Settled {
  readonly rules?: object;
  readonly position?: unknown;
  readonly seed?: unknown;
}

/** The first state, if the host's choices give a game for this many players. */
export function startGame(
  variant: AnyVariant,
  settled: Settled,
  seated: number,
  choices: unknown,
): Either<RuleError, ServerGame> {
  if (!isRecord(choices))
    return left(refuseField('invalid-options', 'setup', problem('not-an-object')));
  const { players = seated, rules = {}, position, ...others } = choices;
  // A seed from a client is among the others: whoever chose it could foresee every roll.
  const [stray] = Object.keys(others);
  if (stray !== undefined) {
    return left(
      refuseField('invalid-options', `setup.${brief(stray)}`, 'is not the host’s to give'),
    );
  }
  if (!isRecord(rules))
    return left(refuseField('invalid-rules', 'rules', problem('not-an-object')));
  try {
    const game = createGame(variant, {
      players,
      rules: { ...rules, ...settled.rules },
      position: settled.position ?? position,
      seed: settled.seed,
    });
    return game.players.length === seated
      ? right({ game })
      : left(refuseField('invalid-players', 'players', `must number ${seated}, as the seats do`));
  } catch (error) {
    if (!(error instanceof BoardRulesError)) throw error;
    return left(refuse(error.code, error.message, error.path, error.params));
  }
}

/** The game after a move, if that is legal, the seat's own, and not made for a situation now gone. */
export function playFromSeat(
  variant: AnyVariant,
  served: ServerGame,
  seat: PlayerId,
  move: unknown,
  seen: unknown = served.game.moveNumber,
): Either<RuleError, ServerGame> {
  if (served.game.variant !== variant.name) {
    return left(refuse('unknown-match', 'The match belongs to another game.'));
  }
  return flatMap(moveSentBy(seat, move), (own) => submitMove(variant, served, own, seen));
}

export function viewFromSeat(
  variant: AnyVariant,
  game: GameState | null,
  seat: PlayerId | undefined,
): GameView | null {
  // A server's games share one store, and without the guard a client may ask any for any match.
  if (game?.variant !== variant.name) return null;
  const seated = seat !== undefined && seat <= game.players.length;
  return viewFor(variant, game, seated ? seat : 'spectator');
}
