// What one pupil's answer costs in a class of 30 and in a class of 300.
// Run with: NODE_ENV=production npx tsx test/bench/whole-class.ts
import { createEngine, unwrap } from 'board-rules';
import { extendQuiz, wholeClass } from 'board-rules/extensions';
import { roomsFor } from 'board-rules/room';

const ROUNDS = 15;
const ANSWERS_PER_ROUND = 1500;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const lesson = extendQuiz({ name: 'lesson', extensions: [wholeClass] });
const { createGame, applyMove } = createEngine([lesson]);
const { createRoom, seatMember, playInRoom } = roomsFor([lesson]);

/** A class of four teams that has just been asked a question from the built-in bank. */
function askedClass(size) {
  const pupils = Array.from({ length: size }, (_, at) => ({
    member: `p${at}`,
    player: 1 + (at % 4),
  }));
  const game = [
    ...pupils.map(({ member, player }) => ({
      type: 'addMember',
      player: 0,
      target: player,
      member,
      name: member,
    })),
    { type: 'resolveSquare', player: 0, target: 1, square: 1 },
    { type: 'attempt', player: 1 },
  ].reduce(
    (state, move) => unwrap(applyMove(state, move)),
    createGame({ variant: 'lesson', players: 4, seed: 1 }),
  );
  const room = pupils.reduce(
    (seated, { member }) => unwrap(seatMember(seated, { member, to: member })),
    createRoom({ game, host: 'teacher', players: ['a', 'b', 'c', 'd'], logLength: 20, now: 0 }),
  );
  const { options } = game.phase.question;
  const moves = pupils.map((pupil, at) => ({
    type: 'answer',
    ...pupil,
    answer: options[at % options.length],
  }));
  return { game, room, moves };
}

/** Each plays a whole question. The last answer closes it, so marking the class is included. */
const WAYS = {
  applyMove: ({ game, moves }) =>
    moves.reduce((state, move) => unwrap(applyMove(state, move)), game),
  playInRoom: ({ game, room, moves }) =>
    moves.reduce(
      (state, move) =>
        unwrap(playInRoom(state, { user: move.member, move, seen: game.moveNumber, now: 0 })),
      room,
    ).game,
};

function microsecondsPerAnswer(play, asked) {
  const start = process.cpuUsage();
  for (let count = 0; count < ANSWERS_PER_ROUND; count += asked.moves.length) {
    if (play(asked).phase.type !== 'roll') throw new Error('The question did not close.');
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / ANSWERS_PER_ROUND;
}

const classes = [30, 300].map(askedClass);
const results = {};
for (const [name, play] of Object.entries(WAYS)) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    classes.map((asked) => microsecondsPerAnswer(play, asked)),
  );
  results[name] = {
    'µs, 30 pupils': Math.round(median(rounds.map(([small]) => small))),
    'µs, 300 pupils': Math.round(median(rounds.map(([, large]) => large))),
    ratio: Number(median(rounds.map(([small, large]) => large / small)).toFixed(2)),
  };
}
console.log(`Processor time for one answer. Medians of ${ROUNDS} alternating rounds.`);
console.table(results);
