import { createRequire } from 'node:module';
import { BoardRulesError, defineVariant, starter } from 'board-rules';
import { toBoardgameIo } from 'board-rules/boardgame-io';
import { describe, expect, it, onTestFinished } from 'vitest';
import { seatTable, slowStore } from './table.js';

const require = createRequire(import.meta.url);
const { io } = createRequire(require.resolve('boardgame.io'))('socket.io-client');

const codesOf = (seat) => seat.refusals.map(({ code }) => code);
const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

function socketTo(server, gameName, options = {}) {
  const socket = io(`${server.url}/${gameName}`, { forceNew: true, ...options });
  onTestFinished(() => void socket.close());
  return socket;
}

function refusalOf(socket, ...packet) {
  socket.emit(...packet);
  return next(socket, 'board-rules:refused');
}

const startAction = ({ credentials }, setup) => ({
  type: 'MAKE_MOVE',
  payload: { type: 'start', args: [setup], playerID: '0', credentials },
});

describe('a match', () => {
  it('is never created by a sync', async () => {
    const { server, matchID } = await seatTable('quiz', {}, ['Ada'], { others: [{ name: 'go' }] });
    for (const name of ['quiz', 'go']) {
      const socket = socketTo(server, name);
      for (const [id, numPlayers] of [
        ['new', 5_000_000],
        ['new', 2],
        [{ toString: 1 }, 2],
      ]) {
        const { code } = await refusalOf(socket, 'sync', id, null, null, numPlayers);
        expect(code).toBe('unknown-match');
      }
    }
    expect(server.db.listMatches()).toEqual([matchID]);
  });

  it('cannot be watched, started or written to through another game', async () => {
    const others = [toBoardgameIo('classic', { name: 'lax' }), toBoardgameIo('starter')];
    const table = await seatTable('classic', { rules: { salary: 50 } }, undefined, { others });
    const { server, matchID, seats, stored, start } = table;
    const action = startAction(seats[0], { rules: { salary: 900 } });
    const refusals = [
      await refusalOf(socketTo(server, 'starter'), 'sync', matchID, null),
      await refusalOf(socketTo(server, 'lax'), 'update', action, 0, matchID, '0'),
      await refusalOf(
        socketTo(server, 'lax'),
        'chat',
        matchID,
        { sender: '0' },
        seats[0].credentials,
      ),
    ];
    expect(refusals.map(({ code }) => code)).toEqual(Array(3).fill('unknown-match'));
    expect(stored().G.game).toBeNull();
    await start();
    expect((await seats[1].view()).rules.salary).toBe(50);
  });
});

describe('a double click', () => {
  async function twice(seat, move) {
    await seat.sync();
    seat.client.moves.play(move);
    seat.client.moves.play(move);
    await expect.poll(() => codesOf(seat)).toEqual(['stale-move']);
  }

  it('on pass does not pass on the next lot of an estate', async () => {
    const position = { squares: { 1: { owner: 1 }, 39: { owner: 1 } } };
    const { seats, start, play, stored } = await seatTable('classic', { position });
    await start();
    await play(seats[1], { type: 'resign' });
    await play(seats[2], { type: 'pass' });
    await twice(seats[3], { type: 'pass' });
    expect(stored().G.game.phase).toMatchObject({ square: 39, bidders: [2, 3] });
  });

  it('on build buys one house', async () => {
    const position = { squares: { 37: { owner: 1, houses: 1 }, 39: { owner: 1 } } };
    const { seats, start, stored } = await seatTable('classic', { position });
    await start();
    await twice(seats[1], { type: 'build', square: 39 });
    expect(stored().G.game.squares[39].houses).toBe(1);
  });

  it.each([
    ['in memory', () => undefined],
    ['that answers late', slowStore],
  ])('on skipTurn skips one pupil, with a store %s', async (_, makeStore) => {
    const { seats, stored } = await seatTable('quiz', {}, undefined, { db: await makeStore() });
    seats[0].client.moves.start();
    await expect.poll(() => stored().G.game).not.toBeNull();
    await twice(seats[0], { type: 'skipTurn' });
    expect(stored().G.game.current).toBe(2);
  });
});

it('two bids that cross both count', async () => {
  const { seats, start, play, stored } = await seatTable('classic', {});
  const [host, ada, bo] = seats;
  await start();
  await play(host, { type: 'resolveSquare', target: 1, square: 39 });
  await play(ada, { type: 'decline' });
  const { _stateID } = stored();
  await play(ada, { type: 'bid', amount: 100 });
  const payload = {
    type: 'play',
    args: [{ type: 'bid', amount: 120 }],
    playerID: '2',
    credentials: bo.credentials,
  };
  bo.socket.emit('update', { type: 'MAKE_MOVE', payload }, _stateID, bo.matchID, '2');
  await bo.settle();
  expect(stored().G.game.phase).toMatchObject({ bid: 120, leader: 2 });
});

describe('a bank', () => {
  const bankOf = (count) =>
    Array.from({ length: count }, (_, at) => ({
      kind: 'text',
      prompt: `Question ${at} ${'é'.repeat(500)}`,
      accepted: ['yes'],
    }));

  it.each(['polling', 'websocket'])('of 3 MB starts a game over %s', async (transport) => {
    const { server, matchID, seats } = await seatTable('quiz', {}, ['Ada']);
    const action = startAction(seats[0], { rules: { questions: bankOf(3000) } });
    socketTo(server, 'quiz', { transports: [transport] }).emit('update', action, 0, matchID, '0');
    expect((await seats[1].view()).phase.type).toBe('roll');
  });

  it('over 15 MB is refused, and the host stays connected', async () => {
    const { seats, start } = await seatTable('quiz', {}, ['Ada']);
    expect(await start({ rules: { questions: bankOf(15_000) } })).toBeNull();
    expect(codesOf(seats[0])).toEqual(['too-large']);
    expect(await start()).not.toBeNull();
  });

  it('of two million empty objects is not parsed', async () => {
    const { server } = await seatTable('quiz', {}, ['Ada']);
    const socket = socketTo(server, 'quiz', { reconnection: false, transports: ['websocket'] });
    await next(socket, 'connect');
    socket.io.engine.write(`2/quiz,["sync",[${'{},'.repeat(2_000_000)}{}]]`);
    const outcomes = ['disconnect', 'board-rules:refused'].map((event) =>
      next(socket, event).then(() => event),
    );
    expect(await Promise.race(outcomes)).toBe('disconnect');
  });
});

describe('the sender alone is told why', () => {
  it('a start is refused', async () => {
    const { seats, start } = await seatTable('classic', {});
    await start({}, seats[1]);
    for (const setup of [{ seed: 1 }, { rules: { salry: 1 } }, { players: 2 }, {}, {}]) {
      await start(setup);
    }
    expect(seats[0].refusals.map(({ code, path }) => [code, path])).toEqual([
      ['invalid-options', 'setup.seed'],
      ['invalid-rules', 'rules.salry'],
      ['invalid-players', 'players'],
      ['wrong-phase', undefined],
    ]);
    expect(seats.slice(1).map(codesOf)).toEqual([['host-only'], [], []]);
  });

  it('a move is refused', async () => {
    const { seats, start, play } = await seatTable('quiz', {});
    const [host, ada, bo] = seats;
    await play(bo, { type: 'roll' });
    await start();
    for (const move of [{ type: 'roll' }, { type: 'roll', player: 1 }, { toString: 1 }]) {
      await play(bo, move);
    }
    await play(host, { type: 'endGame' });
    // A client that knows that the game is over sends nothing.
    const payload = { type: 'play', args: [{ type: 'roll' }], playerID: '2' };
    await refusalOf(bo.socket, 'update', { type: 'MAKE_MOVE', payload }, 1, bo.matchID, '2');
    expect(codesOf(bo)).toEqual([
      'wrong-phase',
      'not-your-turn',
      'invalid-move',
      'invalid-move',
      'game-over',
    ]);
    expect([host, ada].flatMap(codesOf)).toEqual([]);
  });
});

it.each([
  new TypeError('The key is Lima.'),
  new BoardRulesError({ code: 'invalid-options', message: 'The key is Lima.' }),
])('a variant that throws a $name loses that move, and nothing else', async (error) => {
  const fail = () => {
    throw error;
  };
  const buggy = defineVariant({
    ...starter,
    name: 'buggy',
    moves: { ...starter.moves, leap: { check: () => undefined, play: fail } },
    view: ({ hidden: _, ...open }, viewer) => (viewer === 'spectator' ? fail() : open),
  });
  const { seats, start, play } = await seatTable(buggy, {}, ['Ada', 'Bo']);
  const first = await start();
  expect(await play(seats[1], { type: 'leap' })).toEqual(first);
  expect(codesOf(seats[1])).toEqual(['variant-failed']);
  expect(JSON.stringify(seats[1].heard)).not.toContain('Lima');
  expect(console.error).toHaveBeenCalledWith(error);
  expect((await play(seats[1], { type: 'advance' })).moveNumber).toBe(1);
});
