import { unwrap } from 'board-rules';
import { giveSeat, nextTick, tickRoom } from 'board-rules/room';
import { describe, expect, it } from 'vitest';
import { arrival, classicGame, openRoom, quizGame } from './table.js';

const OWNERS = { position: { squares: { 1: { owner: 1 }, 39: { owner: 2 } } } };
const MANUAL = { rules: { manualDice: true } };
const offer = (to, square) => ({
  type: 'offerTrade',
  to,
  give: { squares: [square] },
  take: { cash: 1 },
});
const closing = (type, table) => ({ type, id: table.room.game.phase.id });

function auction() {
  const table = openRoom(classicGame());
  table.play(0, 'teacher', arrival(39));
  table.play(10, 'ada', { type: 'decline' });
  return table;
}

describe('a deadline', () => {
  it('plays the default move when it comes, and not before', () => {
    const table = openRoom(classicGame());
    expect([table.deadline('ada'), table.deadline('bo'), nextTick(table.room)]).toEqual([
      60, 60, 60_000,
    ]);
    expect(tickRoom(table.room, 59_999)).toBe(table.room);
    expect(table.tick(60).events[0]).toMatchObject({ type: 'rolled', player: 1 });
  });

  it('refuses a late move, whether or not the room has been ticked', () => {
    const table = openRoom(classicGame());
    expect(table.send(60, 'ada', { type: 'roll' }).left.code).toBe('stale-move');
    table.tick(60);
    expect(table.send(61, 'ada', { type: 'roll' }, 0).left.code).toBe('stale-move');
  });

  it('costs one move when the server has been down for a day', () => {
    expect(openRoom(classicGame()).tick(86_400).moveNumber).toBe(1);
  });

  it('does not exist without moveSeconds, or once the game is over', () => {
    const untimed = openRoom(classicGame(), { moveSeconds: undefined });
    const over = openRoom(quizGame());
    over.play(1, 'teacher', { type: 'endGame' });
    for (const table of [untimed, over]) {
      expect([table.deadline('ada'), nextTick(table.room)]).toEqual([null, null]);
      expect(tickRoom(table.room, 1e12)).toBe(table.room);
    }
  });
});

describe('nobody gains time by', () => {
  it('raising their own bid, or bidding against a third player', () => {
    const table = auction();
    table.play(20, 'ada', { type: 'bid', amount: 10 });
    table.play(30, 'ada', { type: 'bid', amount: 20 });
    expect([table.deadline('bo'), table.deadline('cy')]).toEqual([70, 70]);
    table.play(40, 'bo', { type: 'bid', amount: 30 });
    expect([table.deadline('ada'), table.deadline('cy')]).toEqual([100, 70]);
    expect(table.tick(70).phase).toMatchObject({ leader: 2, bidders: [1, 2] });
  });

  it('mortgaging and unmortgaging', () => {
    const table = openRoom(classicGame(OWNERS));
    table.play(20, 'ada', { type: 'mortgage', square: 1 });
    table.play(30, 'ada', { type: 'unmortgage', square: 1 });
    table.play(40, 'bo', { type: 'mortgage', square: 39 });
    expect(table.deadline('ada')).toBe(60);
  });

  it('offering and cancelling a trade', () => {
    const table = openRoom(classicGame(OWNERS));
    table.play(20, 'ada', offer(2, 1));
    expect(table.deadline('bo')).toBe(80);
    table.play(50, 'ada', closing('cancelTrade', table));
    expect(table.deadline('ada')).toBe(60);
  });

  it('offering and cancelling a trade in debt', () => {
    const table = openRoom(
      classicGame({ position: { ...OWNERS.position, players: [{ cash: 30 }] } }),
    );
    table.play(0, 'teacher', arrival(39));
    table.play(20, 'ada', { ...offer(2, 1), take: { cash: 100 } });
    table.play(50, 'ada', closing('cancelTrade', table));
    expect([table.room.game.phase.type, table.deadline('ada')]).toEqual(['debt', 60]);
  });

  it('voting to end a quiz', () => {
    const table = openRoom(quizGame());
    table.play(20, 'ada', { type: 'voteToEnd' });
    table.play(30, 'ada', { type: 'withdrawVote' });
    expect(table.deadline('ada')).toBe(60);
  });
});

describe('a player keeps the 40 seconds that they had left', () => {
  it.each([
    ['a rival answers their offer', 'ada', offer(2, 1), 'bo', 'rejectTrade'],
    ['they answer a rival’s offer', 'bo', offer(1, 39), 'ada', 'rejectTrade'],
    ['a rival cancels an offer to somebody else', 'bo', offer(3, 39), 'bo', 'cancelTrade'],
  ])('when %s', (_, offerer, move, closer, type) => {
    const table = openRoom(classicGame(OWNERS));
    table.play(20, offerer, move);
    table.play(75, closer, closing(type, table));
    expect(table.deadline('ada')).toBe(115);
  });
});

describe('a full minute is given for', () => {
  it('the roll after a double', () => {
    const table = openRoom(classicGame(MANUAL));
    table.play(50, 'ada', { type: 'roll', dice: [5, 5] });
    expect([table.room.game.phase.type, table.deadline('ada')]).toEqual(['roll', 110]);
  });

  it('a purchase after a double, and the roll after that', () => {
    const table = openRoom(classicGame(MANUAL));
    table.play(50, 'ada', { type: 'roll', dice: [3, 3] });
    expect(table.deadline('ada')).toBe(110);
    table.play(100, 'ada', { type: 'buy' });
    expect([table.room.game.phase.type, table.deadline('ada')]).toEqual(['roll', 160]);
  });

  it('each lot of an estate', () => {
    const table = openRoom(
      classicGame({ position: { squares: { 1: { owner: 1 }, 39: { owner: 1 } } } }),
    );
    table.play(0, 'ada', { type: 'resign' });
    table.play(10, 'bo', { type: 'pass' });
    table.play(50, 'cy', { type: 'pass' });
    expect(table.room.game.phase.square).toBe(39);
    expect([table.deadline('bo'), table.deadline('cy')]).toEqual([110, 110]);
  });

  it('the second answer of an extra try', () => {
    const table = openRoom(quizGame({}, { players: [{ tokens: { extraTry: 1 } }] }));
    table.play(0, 'teacher', arrival(1));
    table.play(0, 'ada', { type: 'attempt', extraTry: true });
    table.play(50, 'ada', { type: 'answer', answer: 'Quito' });
    expect([table.room.game.phase.retry, table.deadline('ada')]).toEqual([true, 110]);
  });
});

describe('a player who has timed out', () => {
  it('gets five seconds for each later decision, until they move again', () => {
    const table = auction();
    table.play(20, 'ada', { type: 'pass' });
    table.play(20, 'cy', { type: 'pass' });
    table.tick(70);
    table.play(80, 'ada', { type: 'endTurn' });
    expect(table.deadline('bo')).toBe(85);
    table.play(84, 'bo', { type: 'roll' });
    expect(table.deadline('bo')).toBe(144);
  });

  it('gets the full time again in a seat that is handed over', () => {
    const table = openRoom(classicGame());
    table.tick(60);
    expect(table.deadline('ada')).toBe(65);
    table.room = unwrap(giveSeat(table.room, { player: 1, to: 'di', now: 62_000 }));
    expect(table.deadline('di')).toBe(122);
  });
});

it.each([
  ['a host has no limit', {}, null],
  ['hostSeconds sets a host’s limit', { hostSeconds: 300 }, 310],
  ['a room without a host does not wait for ever', { host: undefined }, 70],
])('while an answer waits for a verdict, %s', (_, options, deadline) => {
  const asked = openRoom(quizGame({ judge: 'host' }));
  asked.play(0, 'teacher', arrival(1));
  asked.play(0, 'ada', { type: 'attempt' });
  const table = openRoom(asked.room.game, options);
  table.play(10, 'ada', { type: 'answer', answer: 'Lima' });
  expect(table.deadline('ada')).toBe(deadline);
  expect(table.tick(1000).phase.type).toBe(deadline ? 'roll' : 'verdict');
});
