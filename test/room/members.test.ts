import { isLeft, unwrap } from 'board-rules';
import { pauseRoom, resumeRoom, roomsFor } from 'board-rules/room';
import { expect, test } from 'vitest';
import { lesson, openClass } from '../classroom/table.js';
import { classicGame, openRoom } from './table.js';

const rooms = roomsFor([lesson]);
const codeOf = (result) => isLeft(result) && result.left.code;
const answer = (text) => ({ type: 'answer', answer: text });

/** Each pupil's user is called `ada’s phone` and so on. A question has been open since second 0. */
function askedRoom(setup = {}, attempt = {}) {
  const start = openClass(setup);
  start.ask(1, attempt);
  const options = { players: ['red', 'blue'], phaseSeconds: { answer: 20 } };
  const table = openRoom(start.game, options, rooms);
  for (const { member } of start.game.members) {
    table.room = unwrap(rooms.seatMember(table.room, { member, to: `${member}’s phone` }));
  }
  table.room = unwrap(rooms.loadRoom(rooms.saveRoom(table.room)));
  return table;
}

test('answers that cross all count, whatever else happens meanwhile', () => {
  const table = askedRoom();
  const seen = table.room.game.moveNumber;
  table.play(1, 'ada’s phone', { type: 'voteToEnd' });
  table.play(1, 'teacher', { type: 'addMember', member: 'gil', name: 'Gil' });
  const seenByTeacher = table.room.game.moveNumber;
  for (const member of ['ada', 'bo', 'cy', 'eve']) {
    table.room = unwrap(table.send(2, `${member}’s phone`, answer('Lima'), seen));
  }
  expect(codeOf(table.send(3, 'bo’s phone', answer('Lima'), seen))).toBe('already-answered');
  table.room = unwrap(table.send(3, 'teacher', { type: 'closeQuestion' }, seenByTeacher));
  expect(table.update('eve’s phone')).toMatchObject({ player: 2, member: 'eve' });
  expect(table.update('eve’s phone').view.extensions.wholeClass.own.result).toBe('right');

  table.play(4, 'teacher', { type: 'resolveSquare', target: 2, square: 2 });
  table.play(4, 'fay’s phone', { type: 'attempt' });
  expect(codeOf(table.send(5, 'di’s phone', answer('Lima'), seen))).toBe('stale-move');
});

test('nobody can answer for a pupil', () => {
  const table = askedRoom();
  for (const user of ['ada’s phone', 'red', 'teacher']) {
    expect(codeOf(table.send(1, user, { ...answer('Quito'), member: 'bo' }))).toBe('invalid-move');
  }
});

test('the room closes each question when its time is up', () => {
  const table = askedRoom();
  table.play(15, 'ada’s phone', answer('Lima'));
  table.play(16, 'teacher', { type: 'addMember', member: 'gil', name: 'Gil' });
  expect(table.deadline('bo’s phone')).toBe(20);
  expect(codeOf(table.send(20, 'bo’s phone', answer('Lima')))).toBe('stale-move');
  expect(table.tick(20).players[0].score).toBe(64);
  table.play(30, 'teacher', { type: 'resolveSquare', target: 2, square: 2 });
  table.play(30, 'eve’s phone', { type: 'attempt' });
  expect(table.deadline('bo’s phone')).toBe(50);
});

test('an extra try gets the full time, and takes no answer that was meant for the first try', () => {
  const position = { players: [{ tokens: { extraTry: 1 } }] };
  const table = askedRoom({ teams: { ada: 1 }, position }, { extraTry: true });
  const seen = table.room.game.moveNumber;
  table.play(15, 'ada’s phone', answer('Quito'));
  expect(table.deadline('ada’s phone')).toBe(35);
  expect(codeOf(table.send(16, 'ada’s phone', answer('Quito'), seen))).toBe('stale-move');
});

test('a seat follows its member to another team, and ends when the member leaves', () => {
  const table = askedRoom();
  table.play(1, 'teacher', { type: 'moveMember', member: 'ada', target: 2 });
  expect(table.update('ada’s phone').player).toBe(2);
  table.play(1, 'teacher', { type: 'removeMember', member: 'ada' });
  table.play(1, 'teacher', { type: 'addMember', member: 'ada', name: 'Another Ada' });
  expect(codeOf(rooms.updateFor(table.room, 'ada’s phone'))).toBe('not-seated');
  for (const change of [
    { member: 'zed', to: 'x' },
    { member: 'ada', to: 'teacher' },
    { member: 'ada', to: 'bo’s phone' },
  ]) {
    expect(codeOf(rooms.seatMember(table.room, change))).toBe('invalid-options');
  }
  expect(codeOf(rooms.giveSeat(table.room, { player: 0, to: 'bo’s phone', now: 0 }))).toBe(
    'invalid-options',
  );
});

test('a pause keeps the time that was left, and only the host can move in it', () => {
  const table = askedRoom();
  table.room = unwrap(rooms.loadRoom(rooms.saveRoom(rooms.pauseRoom(table.room, 5000))));
  expect(table.update('ada’s phone')).toMatchObject({ paused: true, deadline: null });
  expect(codeOf(table.send(6, 'ada’s phone', answer('Lima')))).toBe('paused');
  table.play(50, 'teacher', { type: 'addMember', member: 'gil', name: 'Gil' });
  expect(table.tick(90).phase.type).toBe('answer');
  table.room = rooms.resumeRoom(table.room, 100_000);
  expect(table.deadline('ada’s phone')).toBe(115);
});

test('bots wait during a pause', () => {
  const table = openRoom(classicGame(), { players: [{ bot: 'trader' }, 'bo', 'cy'] });
  table.room = pauseRoom(table.room, 0);
  expect(table.tick(100).moveNumber).toBe(0);
  table.room = resumeRoom(table.room, 100_000);
  expect(table.tick(101).moveNumber).toBe(1);
});
