import { guardServer, toBoardgameIo } from 'board-rules/boardgame-io';
import { describe, expect, it } from 'vitest';
import { createMatch, seatTable } from './table.js';

/** A quiz in which it is Ada's turn to roll, and Bo wants to act. */
async function adasTurn() {
  const table = await seatTable('quiz', {});
  const first = await table.start();
  const [, , bo] = table.seats;
  /** Sends an action as it goes over the wire, with Bo's credentials, claiming to be from `seat`. */
  async function sendRaw(seat, { type = 'MAKE_MOVE', payload, ...rest }, event = 'update') {
    const action = { type, payload: { credentials: bo.credentials, ...payload }, ...rest };
    bo.socket.emit(event, action, table.stored()._stateID, table.matchID, seat);
    await bo.sync();
    return table.stored().G.game;
  }
  return { ...table, first, bo, sendRaw };
}

const playing = (type, playerID) => ({ payload: { type: 'play', args: [{ type }], playerID } });

describe('a player cannot', () => {
  it('name another player, or the host, in a move', async () => {
    const { first, bo, play } = await adasTurn();
    expect(await play(bo, { type: 'roll', player: 1 })).toEqual(first);
    expect(await play(bo, { type: 'voteToEnd', player: 1 })).toEqual(first);
    expect(await play(bo, { type: 'endGame', player: 0 })).toEqual(first);
    expect(await play(bo, { type: 'endGame' })).toEqual(first);
    expect((await play(bo, { type: 'voteToEnd' })).players[1].votedToEnd).toBe(true);
  });

  it('claim another seat with their own credentials', async () => {
    const { first, sendRaw } = await adasTurn();
    expect(await sendRaw('1', playing('roll', '1'))).toEqual(first);
    expect(await sendRaw('0', playing('endGame', '0'))).toEqual(first);
    expect((await sendRaw('2', playing('voteToEnd', '2'))).moveNumber).toBe(1);
  });

  it('sign as their own seat an action that names another', async () => {
    const { first, sendRaw } = await adasTurn();
    expect(await sendRaw('2', playing('roll', '1'))).toEqual(first);
    expect(await sendRaw('2', playing('endGame', '0'))).toEqual(first);
    expect(await sendRaw('2', playing('endGame', '0'), ['update'])).toEqual(first);
  });

  it('end the match, take a move back or replace the state', async () => {
    const { stored, sendRaw } = await adasTurn();
    await sendRaw('2', playing('voteToEnd', '2'));
    const before = stored();
    const payload = { playerID: '2' };
    await sendRaw('2', { type: 'GAME_EVENT', payload: { ...payload, type: 'endGame', args: [] } });
    await sendRaw('2', { type: 'UNDO', payload });
    await sendRaw('2', { type: 'SYNC', payload, state: { ...before, G: { game: null } } });
    await sendRaw('2', { payload: { ...payload, type: 'constructor', args: [] } });
    expect(stored()).toEqual(before);
  });

  it('start the game', async () => {
    const { seats, start } = await seatTable('quiz', {});
    expect(await start({}, seats[1])).toBeNull();
  });

  it('be sent the host’s view', async () => {
    const { seats, play, bo, matchID } = await adasTurn();
    await play(seats[0], { type: 'resolveSquare', target: 1, square: 1 });
    await play(seats[1], { type: 'attempt' });
    for (const seat of ['0', 0, '', '00', ['0']])
      bo.socket.emit('sync', matchID, seat, bo.credentials);
    await bo.sync();
    expect(JSON.stringify(seats[0].heard)).toContain('"marking"');
    expect(JSON.stringify(bo.heard)).not.toContain('"marking"');
  });
});

it('nobody can connect as the host of a match before its seats are taken', async () => {
  const { server, spectator } = await seatTable('quiz', {});
  const matchID = (await (await createMatch(server, { numPlayers: 3 })).json()).matchID;
  const syncsOf = () => spectator.heard.filter(([event, id]) => event === 'sync' && id === matchID);
  spectator.socket.emit('sync', matchID, '0');
  await spectator.sync();
  expect(syncsOf()).toHaveLength(0);
  spectator.socket.emit('sync', matchID, null);
  await spectator.sync();
  expect(syncsOf()).toHaveLength(1);
});

it('a spectator cannot move', async () => {
  const { first, spectator, matchID, stored } = await adasTurn();
  for (const seat of ['1', null]) {
    spectator.socket.emit(
      'update',
      { type: 'MAKE_MOVE', ...playing('roll', seat) },
      1,
      matchID,
      seat,
    );
  }
  await spectator.sync();
  expect(stored().G.game).toEqual(first);
});

it('one game on a server shows and plays nothing of another’s match', async () => {
  const G = { game: (await adasTurn()).first };
  const other = toBoardgameIo('starter', { local: true });
  expect(other.playerView({ G, playerID: '0' })).toEqual({ game: null });
  expect(other.moves.play.move({ plain: G, playerID: '1' }, { type: 'advance' })).toBe(
    'INVALID_MOVE',
  );
});

it('guardServer throws rather than leave a server unguarded', () => {
  expect(() => guardServer({ app: {}, auth: {} }, [])).toThrow(
    expect.objectContaining({ code: 'invalid-options', path: 'server' }),
  );
});

it('guardServer needs to be told the games', () => {
  expect(() => guardServer({ app: {}, auth: {} })).toThrow(
    expect.objectContaining({ code: 'invalid-options', path: 'games' }),
  );
});
