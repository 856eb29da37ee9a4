import { setTimeout as sleep } from 'node:timers/promises';
import { toBoardgameIo } from 'board-rules/boardgame-io';
import { onTestFinished, vi } from 'vitest';
import { connect, openMatch } from '../../examples/multiplayer/client.js';
import { serve } from '../../examples/multiplayer/server.js';

/**
 * Starts a real server on 127.0.0.1 with one match, and connects a socket for each seat and one
 * for a spectator, unless `options.spectators` is given. Each keeps, in `heard`, every packet that it is sent, and in `refusals` the reasons.
 */
export async function seatTable(variant, options, names = ['Ada', 'Bo', 'Cy'], more = {}) {
  const { guard, secret, others = [], db } = more;
  // The server prints its port, and every move that it refuses.
  for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation(() => {});
  const game = toBoardgameIo(variant);
  const server = await serve(
    [toBoardgameIo(variant, { spectators: true, ...options }), ...others],
    guard,
    db,
  );
  const tickets = await openMatch(server.url, game.name, names, secret);
  const [{ matchID }] = tickets;
  const joined = [];
  onTestFinished(() => {
    for (const { client } of joined) client.stop();
    server.stop();
    vi.restoreAllMocks();
  });

  async function join(ticket) {
    const refusals = [];
    const seat = await connect(server.url, game, { matchID, ...ticket }, (error) =>
      refusals.push(error),
    );
    const { socket } = seat.client.transport;
    const heard = [];
    socket.onAny((...packet) => heard.push(packet));
    const sync = () =>
      new Promise((resolve) => {
        socket.once('sync', resolve);
        seat.client.transport.requestSync();
      });
    /** A socket's packets are taken in order, so the echo of a chat follows all sent before it. */
    const settle = () =>
      new Promise((resolve) => {
        const mark = `${ticket.playerID} ${heard.length}`;
        socket.on('chat', function listen(_, { payload }) {
          if (payload === mark) resolve(socket.off('chat', listen));
        });
        seat.client.sendChatMessage(mark);
      });
    // The first sync came before we listened.
    await sync();
    joined.push(seat);
    return { ...seat, ...ticket, socket, heard, refusals, sync, settle };
  }

  const seats = await Promise.all(tickets.map(join));
  const spectator = 'spectators' in options ? undefined : await join({});
  /** The whole state, from the server's own store. */
  const stored = () => (db?.memory ?? server.db).fetch(matchID, { state: true }).state;

  /** Sends a move from a seat, and gives the server's game once it has been dealt with. */
  async function send(seat, name, input) {
    // As a player would, the seat waits to see the last move.
    if (seat.client.getState()._stateID < stored()._stateID) await seat.sync();
    seat.client.moves[name](input);
    await seat.settle();
    return stored().G.game;
  }

  return {
    ...{ server, matchID, seats, spectator, join, stored },
    start: (setup, seat = seats[0]) => send(seat, 'start', setup),
    play: (seat, move) => send(seat, 'play', move),
    /** All that the lobby tells anyone who asks. */
    lobby: async () => {
      const paths = [game.name, `${game.name}/${matchID}`];
      const answers = await Promise.all(paths.map((path) => fetch(`${server.url}/games/${path}`)));
      return Promise.all(answers.map((answer) => answer.json()));
    },
  };
}

/**
 * boardgame.io's own store behind calls that answer late, the first of each pair the later. A
 * function in `before` or `after`, under a method's name, runs around that method and may throw.
 */
export async function slowStore() {
  const { db: memory, stop } = await serve([]);
  stop();
  const asJson = (value) => JSON.parse(JSON.stringify(value));
  const [before, after] = [{}, {}];
  let calls = 0;
  const late =
    (name) =>
    async (...args) => {
      await sleep(calls++ % 2 ? 0 : 4);
      await before[name]?.();
      const result = asJson(memory[name](...asJson(args)) ?? null);
      await after[name]?.();
      return result;
    };
  const names = ['createMatch', 'setState', 'setMetadata', 'fetch', 'wipe', 'listMatches'];
  return {
    ...{ memory, before, after },
    type: () => 1,
    connect() {},
    ...Object.fromEntries(names.map((name) => [name, late(name)])),
  };
}

/** Sends the lobby a request, as anyone can. */
export const post = (server, path, body, headers = {}) =>
  fetch(`${server.url}/games/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

/** Asks the lobby for another quiz match. */
export const createMatch = (server, body) => post(server, 'quiz/create', body);
