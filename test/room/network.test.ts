import {
  applyMove,
  awaiting,
  createGame,
  defaultMove,
  isLeft,
  legalMoves,
  randomInt,
  unwrap,
} from 'board-rules';
import { createRoom, loadRoom, playInRoom, saveRoom, tickRoom, updateFor } from 'board-rules/room';
import { expect, it } from 'vitest';

const USERS = ['ada', 'bo', 'cy'];

/**
 * Plays a game over a network that drops, repeats and reorders messages in both directions. The
 * server crashes now and then, at times between playing a move and storing it.
 */
function playOverBadNetwork(game, seed) {
  const random = [seed, 2, 3, 4];
  const chance = (percent) => randomInt(random, 100) < percent;
  const pick = (list) => list[randomInt(random, list.length)];
  const take = (list) => list.splice(randomInt(random, list.length), 1)[0];

  let now = 0;
  let room = createRoom({ game, players: USERS, moveSeconds: 30, logLength: 10_000, now });
  let disk = saveRoom(room);
  const clients = USERS.map((user, at) => ({ user, player: at + 1, view: null, events: [] }));
  const [toServer, toClients] = [[], []];
  const [stored, acknowledged] = [[], new Set()];
  const counts = { sent: 0, stale: 0, crashes: 0, timeouts: 0 };

  function post(queue, message) {
    for (const percent of [85, 25]) if (chance(percent)) queue.push(message);
  }

  function crash() {
    counts.crashes++;
    room = unwrap(loadRoom(disk));
    toClients.length = 0;
  }

  function serve({ id, user, move, seen }) {
    const result = playInRoom(room, { user, move, seen, now });
    if (isLeft(result)) {
      if (result.left.code === 'stale-move') counts.stale++;
      return;
    }
    room = result.right;
    if (chance(3)) return crash();
    disk = saveRoom(room);
    stored.push({ id, move });
    post(toClients, () => acknowledged.add(id));
  }

  const deadlineOf = (player) => unwrap(updateFor(room, USERS[player - 1])).deadline;

  function timeOut() {
    const before = room.game;
    const late = awaiting(before).filter((player) => deadlineOf(player) <= now);
    late.sort((a, b) => deadlineOf(a) - deadlineOf(b));
    room = tickRoom(room, now);
    if (room.game === before) return;
    counts.timeouts++;
    disk = saveRoom(room);
    stored.push(...late.map((timedOut) => ({ timedOut })));
  }

  function requestUpdate(client, send = post) {
    const seen = client.view?.moveNumber ?? 0;
    const { view, events } = JSON.parse(JSON.stringify(unwrap(updateFor(room, client.user, seen))));
    send(toClients, () => {
      // An update that does not follow on from the client's view is a repeated or a late one.
      if (seen !== (client.view?.moveNumber ?? 0)) return;
      client.view = view;
      client.events.push(...events);
    });
  }

  function sendMove({ user, player, view }) {
    const moves = view ? legalMoves(view, player) : [];
    const move = pick(moves.filter(({ type }) => type !== 'resign' && type !== 'voteToEnd'));
    if (move) post(toServer, { id: counts.sent++, user, move, seen: view.moveNumber });
  }

  for (let step = 0; step < 1500; step++) {
    now += 500;
    requestUpdate(pick(clients));
    if (chance(60)) sendMove(pick(clients));
    while (toServer.length > 0 && chance(45)) serve(take(toServer));
    while (toClients.length > 0 && chance(65)) take(toClients)();
    // A lost connection takes what was on its way. Old messages from before it may still arrive.
    if (chance(2)) toClients.length = 0;
    if (chance(1)) crash();
    if (chance(1)) now += 30_000;
    timeOut();
  }
  for (const client of clients) requestUpdate(client, (_, deliver) => deliver());
  return { final: unwrap(loadRoom(disk)).game, stored, acknowledged, clients, counts };
}

it.each([
  ['classic', 1],
  ['classic', 2],
  ['quiz', 3],
])('in %s with seed %i, no acknowledged move is lost or played twice', (variant, seed) => {
  const rules = variant === 'quiz' ? { maxRounds: 1000 } : {};
  const first = createGame({ variant, players: 3, seed, rules });
  const { final, stored, acknowledged, clients, counts } = playOverBadNetwork(first, seed);

  const ids = stored.flatMap(({ id }) => id ?? []);
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids).toEqual(expect.arrayContaining([...acknowledged]));

  // The stored game is the one that each of those moves gives when it is played once, with no room.
  let game = first;
  const events = [];
  for (const { move, timedOut } of stored) {
    game = unwrap(applyMove(game, move ?? defaultMove(game, timedOut)));
    events.push(...game.events);
  }
  expect(final).toEqual(game);
  for (const client of clients) expect(client.events).toEqual(events);

  // Otherwise the network would have been too kind for the checks above to mean anything.
  expect(acknowledged.size).toBeGreaterThan(20);
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(2);
});
