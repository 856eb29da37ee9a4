// Decides whether a socket's packet may reach boardgame.io. Each function returns the reason why not.
import { type RuleError, refuse } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import { policyOf } from '../policy.js';
import { type RefusalListener, stampFor } from '../refusals.js';
import type { Auth, GuardedGame, Metadata } from './server.js';

/** engine.io's own limit, which only a `start` has a reason to pass. */
const MAX_CHAT_LENGTH = 1_000_000;

export interface Packet {
  readonly auth: Auth;
  readonly game: GuardedGame;
  readonly match: Metadata;
  /** The arguments of boardgame.io's handler. */
  readonly args: readonly unknown[];
  readonly sender: RefusalListener;
}

type Admission = Promise<RuleError | undefined>;

async function checkCredentials(
  { auth, match }: Packet,
  playerID: unknown,
  credentials: unknown,
): Admission {
  return (await auth.authenticateCredentials({ playerID, credentials, metadata: match }))
    ? undefined
    : refuse('wrong-credentials', 'These credentials are not those of that seat in this match.');
}

export async function admitSync(packet: Packet): Admission {
  const [, playerID, credentials] = packet.args;
  if (playerID !== undefined && playerID !== null) {
    return checkCredentials(packet, playerID, credentials);
  }
  return policyOf(packet.game)?.spectators === false
    ? refuse('not-seated', 'This match allows no spectators. Join it, and connect as your seat.')
    : undefined;
}

export async function admitChat(packet: Packet): Admission {
  const [, message, credentials] = packet.args;
  if (JSON.stringify(packet.args).length > MAX_CHAT_LENGTH) {
    return refuse('too-large', `The message has more than ${MAX_CHAT_LENGTH} characters.`);
  }
  return checkCredentials(packet, isRecord(message) ? message.sender : undefined, credentials);
}

/** boardgame.io prints a refused move's arguments, and would crash on `{ toString: 1 }`. */
function isPrintable(args: unknown): boolean {
  try {
    return typeof `${args}` === 'string';
  } catch {
    return false;
  }
}

/** Also stamps a move for one of our games, which play no move that lacks the stamp. */
export async function admitMove(packet: Packet): Admission {
  const { game, match, sender } = packet;
  if (match.gameover) return refuse('game-over', 'The game is over.');
  const [action, stateID, , playerID] = packet.args;
  const isMove = isRecord(action) && action.type === 'MAKE_MOVE';
  const payload = isMove && isRecord(action.payload) ? action.payload : {};
  const { type, playerID: actor, args, credentials } = payload;
  const known = typeof type === 'string' && Object.hasOwn(game.moves ?? {}, type);
  const own = typeof actor === 'string' && actor === playerID;
  if (!known || !own || typeof stateID !== 'number' || !isPrintable(args)) {
    return refuse('invalid-move', 'A seat may send only the game’s moves, as itself.');
  }
  // The first state after `start` is boardgame.io's 1 and our 0, and each move adds one to both.
  if (policyOf(game)) payload.args = [[args].flat()[0] ?? null, stampFor(stateID - 1, sender)];
  return checkCredentials(packet, playerID, credentials);
}
