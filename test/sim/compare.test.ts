import { extendClassic, incomeTaxChoice } from 'board-rules/extensions';
import { compare, estimateRounds, mergeComparisons, simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { sum, TRADERS, thrownBy, viaJson } from './setups.js';

const OPTIONS = { ...TRADERS, games: 60, rotateSeats: true, rules: { maxRounds: 40 } };
const CHANGE = { rules: { salary: 50, maxRounds: 25 } };
const Z95 = 1.959964;

function resultsOf(options) {
  const results = [];
  return { results, report: simulate({ ...options, onGame: (result) => results.push(result) }) };
}

const before = resultsOf(OPTIONS);
const after = resultsOf({ ...OPTIONS, rules: { maxRounds: 25, salary: 50 } });
const whole = compare(OPTIONS, CHANGE);
const differences = (measure) =>
  before.results.map((result, at) => measure(after.results[at]) - measure(result));

test('each side is the simulation that it would be alone', () => {
  expect(whole.baseline).toEqual(before.report);
  expect(whole.changed).toEqual(after.report);
});

test('the interval of the rounds is that of the differences within each pair', () => {
  const gaps = differences(({ rounds }) => rounds);
  const mean = sum(gaps) / 60;
  const error = Math.sqrt(sum(gaps.map((gap) => (gap - mean) ** 2)) / 59 / 60);
  expect(whole.rounds.value).toBeCloseTo(mean, 9);
  expect(whole.rounds.low).toBeCloseTo(mean - Z95 * error, 9);
  expect(whole.rounds.high).toBeCloseTo(mean + Z95 * error, 9);
  expect(whole.rounds.significant).toBe(true);
  expect(whole.rounds.sentence).toMatch(/^The length of a game falls by .* more than luck\.$/);
});

test.each([
  ['finishing', whole.finished, ({ finished }) => Number(finished)],
  [
    'a bot’s wins',
    whole.wins[1],
    ({ outcome, seats }) => Number(seats[outcome.winners[0] - 1] === 1),
  ],
])('%s has the interval of Bonett and Price', (_, difference, measure) => {
  const gaps = differences(measure);
  const [up, down] = [1, -1].map((way) => (gaps.filter((gap) => gap === way).length + 1) / 62);
  const reach = Z95 * Math.sqrt((up + down - (up - down) ** 2) / 62);
  expect(difference.value).toBeCloseTo(sum(gaps) / 60, 9);
  expect(difference.low).toBeCloseTo(up - down - reach, 9);
  expect(difference.high).toBeCloseTo(up - down + reach, 9);
});

test('a change that changes nothing has no difference, whatever the spread of the games', () => {
  const { rounds, wins, baseline } = compare(OPTIONS, { rules: { salary: 200 } });
  expect(rounds).toMatchObject({ value: 0, low: 0, high: 0, significant: false });
  expect(estimateRounds(baseline).high).toBeGreaterThan(estimateRounds(baseline).value);
  expect(wins[2].sentence).toMatch(/trader #3 wins does not change .* could be luck/);
});

test('a change of bots is named, and few games prove nothing', () => {
  const bots = ['random', 'trader', 'trader'];
  expect(compare(OPTIONS, { bots }).wins[0].sentence).toMatch(
    /random, in place of trader #1, wins falls .* more than luck/,
  );
  expect(compare({ ...OPTIONS, games: 5 }, { bots }).wins[0].sentence).toContain('too few games');
});

test('a change goes over the baseline’s rules field by field, and may bring an extension', () => {
  const variant = extendClassic({ name: 'club', extensions: [incomeTaxChoice] });
  const seen = [];
  const onGame = ({ state }) => seen.push([state.variant, state.rules.dice]);
  const rules = { maxRounds: 5, dice: { sides: 4 } };
  compare({ ...TRADERS, games: 1, rules, onGame }, { variant, rules: { dice: { count: 3 } } });
  expect(seen).toEqual([
    ['classic', { count: 2, sides: 4 }],
    ['club', { count: 3, sides: 4 }],
  ]);
});

test('shards merge in any order, through JSON, into the single run', () => {
  const shard = (firstGame, games) => viaJson(compare({ ...OPTIONS, firstGame, games }, CHANGE));
  expect(mergeComparisons([shard(21, 39), shard(0, 1), shard(1, 20)])).toEqual(whole);
});

test.each([
  ['invalid-rules', 'change.rules.salary', () => compare(OPTIONS, { rules: { salary: -1 } })],
  ['invalid-options', 'change.salary', () => compare(OPTIONS, { salary: 1 })],
  ['invalid-options', 'change', () => compare(OPTIONS)],
  ['invalid-options', 'change.bots', () => compare(OPTIONS, { bots: ['trader'] })],
  ['invalid-options', 'change.bots.2', () => compare(OPTIONS, { bots: ['trader', 'trader', 'x'] })],
  ['invalid-options', 'options.confidence', () => compare({ ...OPTIONS, confidence: 95 }, CHANGE)],
  ['invalid-report', 'comparisons', () => mergeComparisons([])],
  ['invalid-report', 'comparisons.0.squares', () => mergeComparisons([{ ...whole, squares: 1 }])],
  ['overlapping-reports', undefined, () => mergeComparisons([whole, whole])],
  [
    'unlike-reports',
    'comparisons.1.changed.setup.rules',
    () => mergeComparisons([whole, compare({ ...OPTIONS, firstGame: 60, games: 1 }, {})]),
  ],
])('%s at %s', (code, path, call) => {
  expect(thrownBy(call)).toMatchObject({ code, path });
});
