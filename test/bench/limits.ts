// What a long history and a dense text cost.
import { applyMove, createGame, createHistory, recordMove, unwrap } from '../../dist/index.js';
import { readDense } from '../core/dense-texts.js';
import { alternate, spread } from './method.js';

const MOVES = 40_000;

/** The starter has the cheapest moves, so recording weighs most there. */
export function historyAgainstPlay() {
  const first = createGame({ variant: 'starter', rules: { turns: MOVES } });
  const moves = Array.from({ length: MOVES }, (_, at) => ({
    type: 'advance',
    player: 1 + (at % 2),
  }));
  const playAll = (play, start) => moves.reduce((now, move) => unwrap(play(now, move)), start);
  const [plain, recorded] = alternate(
    () => playAll(applyMove, first).moveNumber,
    () => playAll(recordMove, createHistory(first)).moves.length,
  );
  return `${spread(
    plain.map((rate, round) => rate / recorded[round]),
    2,
  )} times`;
}

export function denseTexts() {
  const results = Object.values(readDense());
  const reads = results.filter(Boolean).flatMap(Object.values);
  const slowest = (some) => Math.max(...some.map(({ ms }) => ms));
  const unparsed = reads.filter(({ code }) => code === 'too-large');
  const survived = `${results.filter(Boolean).length} of ${results.length} kinds survived`;
  return `${survived}; too-large within ${slowest(unparsed)} ms, any other error within ${slowest(reads)} ms`;
}
