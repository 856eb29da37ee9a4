import * as v from 'valibot';
import { parsePosition, parseRules } from '../core/engine/setup.js';
import { unwrap } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { parseShape, seedShape, text } from '../core/model/shape.js';
import { type GameState, HOST, type PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { playFromSeat, seatOf, startGame, viewFromSeat } from './match.js';
import type { Match } from './types.js';

/** The host's seat, and the most players that any game may have. */
const MAX_SEATS = 101;

const EVENTS = [
  ...['endGame', 'endPhase', 'setPhase', 'endTurn', 'pass'],
  ...['endStage', 'setStage', 'setActivePlayers'],
];

/** The part of boardgame.io's context that we read. */
interface Context {
  readonly G: Match<GameState>;
  /** `G` before boardgame.io's own immer made a draft of it, which ours would reject. */
  readonly plain: Match<GameState>;
  readonly ctx: { readonly numPlayers: number };
  readonly playerID?: unknown;
}

const plainState = {
  name: 'board-rules',
  fnWrap:
    (method: (context: Context, ...args: unknown[]) => unknown) =>
    (context: Context, ...args: unknown[]) =>
      method({ ...context, plain: context.G }, ...args),
};

function serverMove(
  next: (context: Context, seat: PlayerId, input: unknown) => GameState | undefined,
) {
  return {
    client: false,
    redact: true,
    ignoreStaleStateID: true,
    move(context: Context, input?: unknown) {
      const seat = seatOf(context.playerID);
      const game = seat === undefined ? undefined : next(context, seat, input);
      return game ? { game } : 'INVALID_MOVE';
    },
  };
}

function optionsShape() {
  const record = v.optional(v.custom<object>(isRecord, 'must be an object'));
  const seed = v.optional(seedShape());
  return v.strictObject({ name: v.optional(text()), rules: record, position: record, seed });
}

export function gameOf(variant: AnyVariant, options: unknown) {
  const checked = unwrap(parseShape(optionsShape(), options, 'invalid-options', 'options'));
  const { name = variant.name, ...settled } = checked;
  // A mistake in the server's setup should stop the server, not each match in silence.
  unwrap(parseRules(variant, settled.rules));
  if (settled.position) unwrap(parsePosition(variant, settled.position));
  return {
    name,
    minPlayers: 2,
    maxPlayers: MAX_SEATS,
    disableUndo: true,
    events: Object.fromEntries(EVENTS.map((event) => [event, false])),
    turn: { activePlayers: { all: null } },
    plugins: [plainState],
    setup: () => ({ game: null }),
    validateSetupData: (setupData: unknown) =>
      setupData === undefined ? undefined : 'Anyone can read setupData. Give the setup to start.',
    moves: {
      start: serverMove(({ plain, ctx }, seat, choices) =>
        seat === HOST && plain.game === null
          ? startGame(variant, settled, ctx.numPlayers - 1, choices ?? {})
          : undefined,
      ),
      play: serverMove(({ plain: { game } }, seat, move) =>
        game ? playFromSeat(variant, game, seat, move) : undefined,
      ),
    },
    playerView: ({ G, playerID }: Context) => ({
      game: viewFromSeat(variant, G.game, seatOf(playerID)),
    }),
    endIf: ({ G }: Context) => G.game?.outcome ?? undefined,
  };
}
