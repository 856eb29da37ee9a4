import { BoardRulesError, type RuleError, refuse } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import { excessOf, MAX_SAVE_LENGTH } from '../../core/storage/stored-text.js';
import { REFUSED_EVENT, type RefusalListener, stampFor } from '../refusals.js';
import { type GuardedGame, isOurs, matchOf, nameOf, type Sockets, type Store } from './server.js';

/** engine.io's own limit, which only a `start` has a reason to pass. */
const MAX_CHAT_LENGTH = 1_000_000;

/** Where each of boardgame.io's packets names its match. */
const MATCH_ID_AT = new Map([
  ['sync', 1],
  ['chat', 1],
  ['update', 3],
]);

const NUM_PLAYERS_AT = 4;

/** Lets a whole question bank in. Anyone can send that much, so it is measured before it is parsed. */
export function allowLargePackets(sockets: Sockets): void {
  const { opts, ws } = sockets.eio;
  opts.maxHttpBufferSize = Math.max(opts.maxHttpBufferSize, MAX_SAVE_LENGTH);
  if (ws) ws.options.maxPayload = opts.maxHttpBufferSize;
  class Decoder extends sockets._parser.Decoder {
    override add(data: unknown) {
      const excess = typeof data === 'string' && excessOf(data, 'The packet');
      // socket.io catches it, and closes the connection.
      if (excess) throw new BoardRulesError(excess);
      super.add(data);
    }
  }
  sockets._parser = { ...sockets._parser, Decoder };
}

/** boardgame.io prints a refused move's arguments, and would crash on `{ toString: 1 }`. */
function isPrintable(args: unknown): boolean {
  try {
    return typeof `${args}` === 'string';
  } catch {
    return false;
  }
}

/** Checks an action, and stamps it. `playerID` is the seat whose credentials the server goes on to check. */
function admitAction(
  game: GuardedGame,
  [, action, stateID, , playerID]: unknown[],
  sender: RefusalListener,
): RuleError | undefined {
  const isMove = isRecord(action) && action.type === 'MAKE_MOVE';
  const payload = isMove && isRecord(action.payload) ? action.payload : {};
  const { type, playerID: actor, args } = payload;
  const known = typeof type === 'string' && Object.hasOwn(game.moves ?? {}, type);
  const own = typeof actor === 'string' && actor === playerID;
  if (!known || !own || typeof stateID !== 'number' || !isPrintable(args)) {
    return refuse('invalid-move', 'A seat may send only the game’s moves, as itself.');
  }
  // The first state after `start` is boardgame.io's 1 and our 0, and each move adds one to both.
  if (isOurs(game)) payload.args = [[args].flat()[0] ?? null, stampFor(stateID - 1, sender)];
  return undefined;
}

async function admitPacket(
  store: Store,
  game: GuardedGame,
  packet: unknown[],
  sender: RefusalListener,
): Promise<RuleError | undefined> {
  const [event] = packet;
  // An emitter would read a list such as ['update'] as its text.
  if (typeof event !== 'string') return refuse('invalid-move', 'A packet must have a name.');
  const at = MATCH_ID_AT.get(event);
  if (at === undefined) return undefined;
  // Without this, a `sync` creates any match that it names, with as many seats as it asks for.
  const match = await matchOf(store, game, packet[at]);
  if (!match) return refuse('unknown-match', `The game ${nameOf(game)} has no such match.`);
  // The match could still be deleted before boardgame.io looks for it.
  if (event === 'sync') packet.splice(NUM_PLAYERS_AT);
  if (event === 'chat' && JSON.stringify(packet).length > MAX_CHAT_LENGTH) {
    return refuse('too-large', `The message has more than ${MAX_CHAT_LENGTH} characters.`);
  }
  if (event !== 'update') return undefined;
  return match.gameover
    ? refuse('game-over', 'The game is over.')
    : admitAction(game, packet, sender);
}

/** Drops every packet for a game but those that concern its own matches and moves, and says why. */
export function guardSockets(sockets: Sockets, store: Store, game: GuardedGame): void {
  sockets.of(nameOf(game)).use((socket, admit) => {
    const sender: RefusalListener = (error) => socket.emit(REFUSED_EVENT, error);
    // A store may answer out of order, and a socket's packets must stay in theirs.
    let queue = Promise.resolve();
    socket.use((packet, pass) => {
      queue = queue
        .then(() => admitPacket(store, game, packet, sender))
        .then((refusal) => (refusal ? sender(refusal) : pass()))
        .catch(console.error);
    });
    admit();
  });
}
