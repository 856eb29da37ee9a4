import { toBoardgameIo } from 'board-rules/boardgame-io';
import { onTestFinished, vi } from 'vitest';
import { connect, openMatch } from '../../examples/multiplayer/client.js';
import { serve } from '../../examples/multiplayer/server.js';

/**
 * Starts a real server on 127.0.0.1 with one match, and connects a socket for each seat and one
 * for a spectator. Each keeps, in `heard`, every packet that it is sent, and in `refusals` the reasons.
 */
export async function seatTable(variant, options, names = ['Ada', 'Bo', 'Cy'], more = {}) {
  const { guard, secret, others = [], db } = more;
  // The server prints its port, and every move that it refuses.
  for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation(() => {});
  const game = toBoardgameIo(variant);
  const server = await serve([toBoardgameIo(variant, options), ...others], guard, db);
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
  const spectator = await join({});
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

/** Sends the lobby a request, as anyone can. */
export const post = (server, path, body, headers = {}) =>
  fetch(`${server.url}/games/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

/** Asks the lobby for another quiz match. */
export const createMatch = (server, body) => post(server, 'quiz/create', body);
