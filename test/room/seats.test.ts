import {
  classic,
  createEngine,
  createGame,
  defineVariant,
  quiz,
  starter,
  unwrap,
  viewFor,
} from 'board-rules';
import { defineBot } from 'board-rules/bots';
import { extendClassic, hostControls } from 'board-rules/extensions';
import {
  createRoom,
  giveSeat,
  nextTick,
  playInRoom,
  roomsFor,
  tickRoom,
  updateFor,
} from 'board-rules/room';
import { describe, expect, it } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { arrival, classicGame, openRoom, quizGame } from './table.js';

const ROLL = { type: 'roll' };

describe('the user’s id decides the player', () => {
  it.each(['eve', '', undefined, null, 0, 'constructor'])('%j has no seat and no view', (user) => {
    const table = openRoom(quizGame(), { host: undefined, players: ['ada', { bot: 'random' }] });
    expect(table.send(1, user, { type: 'endGame' }).left.code).toBe('not-seated');
    expect(updateFor(table.room, user, 0).left.code).toBe('not-seated');
  });

  it('only the host sees the key, and a spectator may watch but not move', () => {
    const table = openRoom(quizGame(), { spectators: true });
    table.play(0, 'teacher', arrival(1));
    table.play(0, 'ada', { type: 'attempt' });
    const updates = ['teacher', 'ada', 'eve'].map((user) => table.update(user, 0));
    expect(updates.map(({ player }) => player)).toEqual([0, 1, null]);
    expect(updates.map((update) => JSON.stringify(update).includes('Lima'))).toEqual([
      true,
      false,
      false,
    ]);
    expect(updates[2].view).toEqual(viewFor(table.room.game, 'spectator'));
    expect(table.send(1, 'eve', { type: 'giveUp' }).left.code).toBe('not-seated');
  });

  it.each([
    [ROLL, 0, 'not-your-turn'],
    [{ type: 'roll', player: 1 }, 0, 'invalid-move'],
    [{ type: 'endGame' }, 0, 'host-only'],
    [{ type: 'fly' }, 0, 'unknown-move'],
    [null, 0, 'invalid-move'],
    ...[undefined, null, '0', -1, 1].map((seen) => [{ type: 'voteToEnd' }, seen, 'invalid-move']),
  ])('Bo’s %j after move %j gets %s', (move, seen, code) => {
    const { room } = openRoom(quizGame());
    expect(playInRoom(room, { user: 'bo', move, seen, now: 0 }).left.code).toBe(code);
  });

  it('a repeated move is refused, and two bids that cross both count', () => {
    const table = openRoom(classicGame());
    table.play(0, 'teacher', arrival(39));
    table.play(0, 'ada', { type: 'decline' });
    table.room = unwrap(table.send(1, 'bo', { type: 'bid', amount: 10 }, 2));
    expect(table.send(1, 'bo', { type: 'bid', amount: 15 }, 2).left.code).toBe('stale-move');
    expect(unwrap(table.send(1, 'cy', { type: 'bid', amount: 20 }, 2)).game.phase.leader).toBe(3);
  });
});

describe('an update', () => {
  function skipThreeTurns(options) {
    const table = openRoom(quizGame(), options);
    for (const second of [1, 2, 3]) table.play(second, 'teacher', { type: 'skipTurn' });
    return table;
  }
  const skipsIn = ({ events, complete }) => [
    events.filter(({ type }) => type === 'turnSkipped').map(({ player }) => player),
    complete,
  ];

  it.each([
    [0, [2, 1], false],
    [1, [2, 1], true],
    [2, [1], true],
    [3, [], true],
    [undefined, [], true],
  ])('after move %s, from a log of two moves, has the skips of %j', (seen, players, complete) => {
    expect(skipsIn(skipThreeTurns({ logLength: 2 }).update('bo', seen))).toEqual([
      players,
      complete,
    ]);
  });

  it('has nothing from before a user took the seat, and the last holder gets none', () => {
    const table = skipThreeTurns({});
    table.room = unwrap(giveSeat(table.room, { player: 2, to: 'di', now: 4000 }));
    table.play(5, 'teacher', { type: 'skipTurn' });
    expect(skipsIn(table.update('di', 0))).toEqual([[2], false]);
    expect(skipsIn(table.update('ada', 0))).toEqual([[1, 2, 1, 2], true]);
    expect(updateFor(table.room, 'bo', 0).left.code).toBe('not-seated');
  });

  it('has only the events that the user’s view showed at the time', () => {
    // Only the player whose turn comes next hears of a move.
    const whispers = defineVariant({
      ...starter,
      view: ({ hidden: _, ...open }, viewer) =>
        viewer === open.current ? open : { ...open, events: [] },
    });
    const table = openRoom(
      createGame({ variant: 'starter' }),
      { spectators: true },
      roomsFor([whispers]),
    );
    table.play(1, 'ada', { type: 'advance' });
    table.play(2, 'bo', { type: 'advance' });
    const moversFor = (user) =>
      table.update(user, 0).events.flatMap((event) => (event.type === 'moved' ? event.player : []));
    expect(['ada', 'bo', 'teacher', 'eve'].map(moversFor)).toEqual([[2], [1], [], []]);
  });
});

describe('a bot', () => {
  const mayfairForSale = () => {
    const table = openRoom(classicGame());
    table.play(0, 'teacher', arrival(39));
    return table.room.game;
  };

  it('takes a seat over, and makes its own choice a second after the last move', () => {
    const table = openRoom(mayfairForSale());
    table.room = unwrap(giveSeat(table.room, { player: 1, to: { bot: 'trader' }, now: 0 }));
    expect(nextTick(table.room)).toBe(1000);
    expect(table.tick(1).squares[39].owner).toBe(1);
  });

  it('is not timed out while two other bots bid against each other', () => {
    const raiser = defineBot(
      {},
      ({ legalMoves }) =>
        (view) =>
          legalMoves(view).find(({ type }) => type === 'bid' || type === 'decline'),
    );
    const players = Array(3).fill({ bot: 'raiser' });
    const table = openRoom(
      mayfairForSale(),
      { players },
      roomsFor([classic], { bots: { raiser } }),
    );
    for (let second = 1; second < 100; second++) table.tick(second);
    expect(table.room.game.phase.bidders).toEqual([1, 2, 3]);
  });

  it('gets the default move in place of an illegal one', () => {
    const rooms = roomsFor([starter], { bots: { lost: () => () => ({ type: 'fly' }) } });
    const table = openRoom(
      createGame({ variant: 'starter' }),
      { players: [{ bot: 'lost' }, 'bo'] },
      rooms,
    );
    expect(table.tick(1).current).toBe(2);
  });
});

const hosted = extendClassic({ name: 'hosted', extensions: [hostControls] });

it.each([
  ['an extended classic', hosted, { maxRounds: 8 }, ['ada', { bot: 'trader' }, { bot: 'expert' }]],
  ['a quiz', quiz, { maxRounds: 5 }, ['ada', { bot: 'random' }]],
  ['a game of your own', goldRush, { target: 3 }, ['ada', { bot: 'random' }]],
])(
  '%s plays to its end on timeouts and bots, through a save at every move',
  (_, variant, rules, players) => {
    const rooms = roomsFor([variant]);
    const setup = { variant: variant.name, rules, players: players.length, seed: 1 };
    const game = createEngine([variant]).createGame(setup);
    let room = rooms.createRoom({ game, players, moveSeconds: 60, now: 0 });
    for (let now = rooms.nextTick(room); now !== null; now = rooms.nextTick(room)) {
      const next = rooms.tickRoom(room, now);
      expect(next.game.moveNumber).toBeGreaterThan(room.game.moveNumber);
      room = unwrap(rooms.loadRoom(rooms.saveRoom(next)));
      expect(room).toEqual(next);
    }
    expect(room.game.outcome).not.toBeNull();
  },
);

describe('a mistake is named', () => {
  it.each([
    [{ players: ['ada'] }, 'options.players'],
    [{ players: ['ada', 'bo', 'cy'] }, 'options.players'],
    [{ players: ['ada', 'ada'] }, 'options.players'],
    [{ host: 'ada' }, 'options.players'],
    [{ players: ['ada', undefined] }, 'options.players.1'],
    [{ players: ['ada', { bot: 'nobody' }] }, 'options.players.1.bot'],
    [{ players: ['ada', { bot: 'trader' }] }, 'options.players'],
    [{ game: viewFor(quizGame(), 1) }, 'options.game'],
    [{ moveSeconds: 0 }, 'options.moveSeconds'],
    [{ moveSecs: 60 }, 'options.moveSecs'],
    [{ now: new Date() }, 'options.now'],
  ])('in createRoom: case %#', (change, path) => {
    const options = { game: quizGame(), players: ['ada', 'bo'], now: 0, ...change };
    expect(() => createRoom(options)).toThrow(
      expect.objectContaining({ code: 'invalid-options', path }),
    );
  });

  it.each([
    [{ player: 3, to: 'di' }, 'change.player'],
    [{ player: 1, to: 'bo' }, 'change.to'],
    [{ player: 0, to: { bot: 'random' } }, 'change.to'],
  ])('in giveSeat: %j', (change, path) => {
    expect(giveSeat(openRoom(quizGame()).room, { ...change, now: 0 }).left.path).toBe(path);
  });

  it('in the time', () => {
    expect(() => tickRoom(openRoom(quizGame()).room, Number.NaN)).toThrow(/^now /);
  });
});
