import { type Either, isRight, left } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { parsePosition, parseRules } from '../core/engine/setup.js';
import type { ServerGame } from '../core/engine/submit.js';
import { type RuleError, refuse, unwrap } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { asMessage, parseShape, seedShape, text } from '../core/model/shape.js';
import { type GameState, HOST, type PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { problem } from '../core/words/problems.js';
import { playFromSeat, startGame, viewFromSeat } from './match.js';
import { PLUGIN_NAME, type Policy } from './policy.js';
import { readStamp } from './refusals.js';
import { possibleSeats, seatOf } from './seats.js';

const UNGUARDED =
  'This game does not run on a server without the guard, where a player could move as the host. ' +
  'Call guardServer(server, games) before server.run, with the list that the server was given. ' +
  'To play in one process with no server, pass { local: true } to toBoardgameIo.';

const EVENTS = [
  ...['endGame', 'endPhase', 'setPhase', 'endTurn', 'pass'],
  ...['endStage', 'setStage', 'setActivePlayers'],
];

/** The part of boardgame.io's context that we read. */
interface Context {
  readonly G: ServerGame<GameState | null>;
  /** `G` before boardgame.io's own immer made a draft of it, which ours would reject. */
  readonly plain: ServerGame<GameState | null>;
  readonly ctx: { readonly numPlayers: number };
  readonly playerID?: unknown;
}

type Next = Either<RuleError, ServerGame>;

const plainState = {
  name: PLUGIN_NAME,
  fnWrap:
    (method: (context: Context, ...args: unknown[]) => unknown) =>
    (context: Context, ...args: unknown[]) =>
      method({ ...context, plain: context.G }, ...args),
};

/** boardgame.io catches nothing, so a bug in one game would end the process, and every match. */
function orIfThrown<Value>(work: () => Value, fallback: Value): Value {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return fallback;
  }
}

function serverMove(
  policy: Policy,
  next: (context: Context, seat: PlayerId, input: unknown, seen: unknown) => Next,
) {
  // What was thrown may quote a secret, so only the server's log has it.
  const failed: Next = left(
    refuse('variant-failed', 'The game failed. The server’s log says why.'),
  );
  return {
    client: false,
    redact: true,
    ignoreStaleStateID: true,
    move(context: Context, input?: unknown, stampArgument?: unknown) {
      const stamp = readStamp(stampArgument);
      if (!stamp && !policy.local) {
        console.error(UNGUARDED);
        return 'INVALID_MOVE';
      }
      const seat = seatOf(context.playerID);
      if (seat === undefined) return 'INVALID_MOVE';
      const result = orIfThrown(() => next(context, seat, input, stamp?.seen), failed);
      if (isRight(result)) return result.right;
      stamp?.sender(result.left);
      return 'INVALID_MOVE';
    },
  };
}

function optionsShape() {
  const record = v.optional(v.custom<object>(isRecord, asMessage(problem('not-an-object'))));
  const flag = v.optional(v.boolean());
  return v.strictObject({
    name: v.optional(text()),
    rules: record,
    position: record,
    seed: v.optional(seedShape()),
    listed: flag,
    spectators: flag,
    local: flag,
  });
}

function policyFor(
  variant: AnyVariant,
  { rules = {}, ...chosen }: v.InferOutput<ReturnType<typeof optionsShape>>,
): Policy {
  const hasBank = 'questions' in rules && rules.questions !== undefined;
  // A stranger who watched one table would learn the keys to the questions of another.
  const isPublic = variant.family !== 'quiz' && !hasBank;
  return {
    hasBank,
    listed: chosen.listed ?? isPublic,
    spectators: chosen.spectators ?? isPublic,
    // boardgame.io's server needs Node, so a game in a browser is never on a server.
    local: chosen.local ?? globalThis.process?.versions?.node === undefined,
    guarded: false,
  };
}

export function gameOf(variant: AnyVariant, options: unknown) {
  const checked = unwrap(parseShape(optionsShape(), options, 'invalid-options', 'options'));
  const { name = variant.name, ...settled } = checked;
  const policy = policyFor(variant, checked);
  const mayRun = () => policy.guarded || policy.local;
  // A mistake in the server's setup should stop the server, not each match in silence.
  const rules = unwrap(parseRules(variant, settled.rules));
  if (settled.position) unwrap(parsePosition(variant, settled.position));
  const { min, max } = possibleSeats(variant, settled, rules);
  const [minPlayers, maxPlayers] = [min + 1, max + 1];
  return {
    name,
    minPlayers,
    maxPlayers,
    disableUndo: true,
    events: Object.fromEntries(EVENTS.map((event) => [event, false])),
    turn: { activePlayers: { all: null } },
    plugins: [{ ...plainState, policy }],
    setup: () => ({ game: null }),
    // The lobby reads the two bounds only if `create` is given a number, and never for `playAgain`.
    validateSetupData(setupData: unknown, numPlayers = minPlayers) {
      if (!mayRun()) {
        // The lobby sends the reason to its client, but a socket or `Local()` would drop it.
        console.error(UNGUARDED);
        return UNGUARDED;
      }
      if (setupData !== undefined) return 'Anyone can read setupData. Give the setup to start.';
      if (numPlayers >= minPlayers && numPlayers <= maxPlayers) return undefined;
      return `numPlayers counts the host, and must be from ${minPlayers} to ${maxPlayers}.`;
    },
    moves: {
      start: serverMove(policy, ({ plain, ctx }, seat, choices) => {
        if (seat !== HOST) return left(refuse('host-only', 'Only the host may start the game.'));
        if (plain.game) return left(refuse('wrong-phase', 'The game has already started.'));
        return startGame(variant, settled, ctx.numPlayers - 1, choices ?? {});
      }),
      play: serverMove(policy, ({ plain: { game, since } }, seat, move, seen) =>
        game
          ? playFromSeat(variant, { game, since }, seat, move, seen)
          : left(refuse('wrong-phase', 'The game has not started.')),
      ),
    },
    playerView({ G, playerID }: Context) {
      const view = () => viewFromSeat(variant, G.game, seatOf(playerID));
      return { game: mayRun() ? orIfThrown(view, null) : null };
    },
    endIf: ({ G }: Context) => G.game?.outcome ?? undefined,
  };
}
