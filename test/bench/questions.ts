// How readQuestions grows from 1,000 to 10,000 questions, and what oversized files cost.
// Run with: npx tsx test/bench/questions.ts
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { readQuestions } from 'board-rules/questions';
import { applyMove, createGame, defaultMove, legalMoves, unwrap } from 'board-rules/quiz';
import { HEAP_MB, readOversized } from '../questions/run-capped.js';
import { bankOf, WRITERS } from '../questions/writers.js';

const SIZES = [1000, 10_000];
const ROUNDS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Processor time, which other work on the machine disturbs least, over 10,000 questions in all. */
async function millisecondsToRead(bytes, size) {
  const reads = SIZES[1] / size;
  const start = process.cpuUsage();
  for (let n = 0; n < reads; n++) {
    const { questions } = unwrap(await readQuestions(bytes));
    if (questions.length !== size) throw new Error('Not every question was read.');
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / reads;
}

/** Every byte put on the heap during the read, collected or not: a bound on the peak. */
async function allocated(bytes) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await readQuestions(bytes);
  const grown = getHeapStatistics().used_heap_size - before;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  return profiler
    .stop()
    .statistics.reduce((sum, gc) => sum + used(gc.beforeGC) - used(gc.afterGC), grown);
}

const growth = {};
for (const [format, write] of Object.entries(WRITERS)) {
  const [small, large] = SIZES.map((size) => Buffer.from(write(bankOf(size))));
  await readQuestions(large);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([
      await millisecondsToRead(small, SIZES[0]),
      await millisecondsToRead(large, SIZES[1]),
    ]);
  }
  growth[format] = {
    'ms for 10,000': Math.round(median(rounds.map(([, more]) => more))),
    'time ×': Number(median(rounds.map(([less, more]) => more / less)).toFixed(1)),
    'memory ×': Number(((await allocated(large)) / (await allocated(small))).toFixed(1)),
  };
}
console.log('From 1,000 to 10,000 questions. Linear growth is a ratio of 10.');
console.table(growth);

/** Microseconds a move, over 40 rounds in which every question is attempted. */
function moveCost(start) {
  let [game, moves] = [start, 0];
  const began = process.cpuUsage();
  for (; !game.outcome; moves++) {
    const attempt = legalMoves(game, game.current).find(({ type }) => type === 'attempt');
    game = unwrap(applyMove(game, attempt ?? defaultMove(game, game.current)));
  }
  return process.cpuUsage(began).user / moves;
}

const games = SIZES.map((size) =>
  createGame({
    variant: 'quiz',
    players: ['Ada', 'Bo', 'Cy', 'Di'],
    seed: 1,
    rules: { questions: bankOf(size), maxRounds: 40 },
  }),
);
const costRatios = Array.from({ length: 101 }, () => moveCost(games[1]) / moveCost(games[0]));
console.log(
  `A move with 10,000 questions costs ${median(costRatios).toFixed(2)} times one with 1,000.`,
);
console.log(`Oversized files, in a heap of ${HEAP_MB} MB.`);
console.table(readOversized());
