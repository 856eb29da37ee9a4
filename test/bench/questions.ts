// How readQuestions grows from 1,000 to 10,000 questions, and what oversized files cost.
// Run with: npx tsx test/bench/questions.ts
import { GCProfiler, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readQuestions } from 'board-rules/questions';
import { applyMove, createGame, defaultMove, legalMoves, unwrap } from 'board-rules/quiz';
import { HEAP_MB, readOversized } from '../questions/run-capped.js';
import { bankOf, WRITERS } from '../questions/writers.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const SIZES = [1000, 10_000];
const ROUNDS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Processor time, which other work on the machine disturbs least, and the heap that the result holds. */
async function measure(bytes, size) {
  collectGarbage();
  const heap = process.memoryUsage().heapUsed;
  const start = process.cpuUsage();
  const result = await readQuestions(bytes);
  const { user, system } = process.cpuUsage(start);
  collectGarbage();
  const kept = process.memoryUsage().heapUsed - heap;
  if (result.right?.questions.length !== size) throw new Error('Not every question was read.');
  return { ms: (user + system) / 1000, kept };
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
  const files = SIZES.map((size) => Buffer.from(write(bankOf(size))));
  await readQuestions(files[1]);
  const runs = SIZES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [n, size] of SIZES.entries()) runs[n].push(await measure(files[n], size));
  }
  const [small, large] = runs.map((all) => ({
    ms: median(all.map(({ ms }) => ms)),
    kept: median(all.map(({ kept }) => kept)),
  }));
  const ratio = (a, b) => Number((a / b).toFixed(1));
  growth[format] = {
    'ms for 10,000': Math.round(large.ms),
    'time ×': ratio(large.ms, small.ms),
    'allocated ×': ratio(await allocated(files[1]), await allocated(files[0])),
    'kept ×': ratio(large.kept, small.kept),
    'MB kept': ratio(large.kept, 2 ** 20),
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
