import { perCpuSecond, stepsPerSecond } from './yardstick.mjs';

export const ROUNDS = 5;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of some ratios, with their range. */
export function spread(ratios, digits = 0) {
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)].map((at) => at.toFixed(digits));
  return `${median(ratios).toFixed(digits)} (${least} to ${most})`;
}

/** For each of `works`, the things that it does in a CPU second: warmed up, and then in turns. */
export function alternate(...works) {
  for (const work of works) work(ROUNDS);
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    works.map((work) => perCpuSecond(() => work(round))),
  );
  return works.map((_, at) => rounds.map((rates) => rates[at]));
}

/** What one of the things that `work` does costs in yardstick steps, and how many a second. */
export function inSteps(work, things) {
  work(ROUNDS);
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    steps: stepsPerSecond(),
    rate: perCpuSecond(() => work(round)),
  }));
  const cost = spread(rounds.map(({ steps, rate }) => steps / rate));
  return `${cost} steps; ${perSecond(rounds.map(({ rate }) => rate))} ${things} a second`;
}

export const perSecond = (rates) => Number(median(rates).toPrecision(3)).toLocaleString('en');
