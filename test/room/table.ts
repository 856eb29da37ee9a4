import { createGame, unwrap } from 'board-rules';
import * as builtIn from 'board-rules/room';

export const USERS = ['teacher', 'ada', 'bo', 'cy'];

/** A room with a minute for each decision. Its functions take and give the time in seconds. */
export function openRoom(game, options = {}, rooms = builtIn) {
  const players = USERS.slice(1, game.players.length + 1);
  const table = {
    room: rooms.createRoom({ game, host: 'teacher', players, moveSeconds: 60, now: 0, ...options }),
    send: (second, user, move, seen = table.room.game.moveNumber) =>
      rooms.playInRoom(table.room, { user, move, seen, now: second * 1000 }),
    play(second, user, move) {
      table.room = unwrap(table.send(second, user, move));
    },
    tick(second) {
      table.room = rooms.tickRoom(table.room, second * 1000);
      return table.room.game;
    },
    update: (user, seen?) => unwrap(rooms.updateFor(table.room, user, seen)),
    deadline(user) {
      const { deadline } = table.update(user);
      return deadline === null ? null : deadline / 1000;
    },
  };
  return table;
}

export const classicGame = (setup = {}) =>
  createGame({ variant: 'classic', players: 3, seed: 1, ...setup });

const questions = [{ kind: 'text', prompt: 'The capital of Peru?', accepted: ['Lima'] }];

export const quizGame = (rules = {}, position = {}) =>
  createGame({ variant: 'quiz', players: 2, seed: 1, rules: { questions, ...rules }, position });

export const arrival = (square) => ({ type: 'resolveSquare', target: 1, square });
