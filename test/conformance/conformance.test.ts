// CONFORMANCE_MOVES=10000000 npx vitest run test/conformance/conformance.test.ts makes the long run,
// and CONFORMANCE_SEED another run of the same length.
import { classic, quiz } from 'board-rules';
import { checkConformance } from 'board-rules/testing';
import { describe, expect, it } from 'vitest';
import { CHANGED_RULES } from './changed-rules.js';
import { DEPTHS } from './depths.js';
import { EXTENSIONS, extendedBy, randomMixes } from './extended.js';
import { SCENARIOS } from './scenarios.js';

const MOVES = Number(process.env.CONFORMANCE_MOVES ?? 50_000);
const SEED = Number(process.env.CONFORMANCE_SEED ?? 1);

/** One audit costs as much as dozens of moves. */
const AUDIT_EVERY = MOVES > 100_000 ? 2000 : 300;

/** They share about a third of the moves, and a longer run tries more of them. */
const MIXES = Math.ceil(Math.sqrt(MOVES) / 30);
const mixes = randomMixes(SEED, MIXES).map((mix) => ({ ...mix, share: 60 / MIXES }));

const scenarios = [...SCENARIOS, ...mixes, ...CHANGED_RULES].map((scenario, at) => ({
  ...scenario,
  seed: SEED * 1000 + at,
}));
const shares = scenarios.reduce((sum, { share }) => sum + share, 0);

/** The host's moves that `legalMoves` cannot list, because they carry free text or an amount. */
const unlisted = ({ current }, player) => [
  { type: 'renamePlayer', player, target: current, name: 'Renamed' },
  { type: 'award', player, target: current, amount: 1.5 },
];

describe('every check holds after every move', () => {
  it.each(scenarios)('$name', ({ variant, setups, share, seed }) => {
    const report = checkConformance(variant, {
      setups,
      seed: -seed,
      moves: Math.ceil(share * 5),
      movesPerGame: Math.ceil(share * 5),
    });
    expect(report.audited).toBe(report.moves);
  });
});

describe(`${MOVES} moves of whole games are clean`, { timeout: 0 }, () => {
  const seen = new Map();
  const note = (key, times = 1) => seen.set(key, (seen.get(key) ?? 0) + times);

  it.each(scenarios)('$name', ({ variant, setups, share, seed }) => {
    const depths = Object.entries(DEPTHS[variant] ?? {});
    function check(step) {
      for (const [depth, isReached] of depths) if (isReached(step)) note(depth);
    }
    const moveTypes = (variant === 'quiz' ? quiz : variant).moves ?? {};
    const moves = Math.ceil((MOVES * share) / shares);
    const report = checkConformance(variant, {
      ...{ setups, seed, moves, movesPerGame: 1500, auditEvery: AUDIT_EVERY },
      extraMoves: (view, player) => unlisted(view, player).filter(({ type }) => type in moveTypes),
      invariants: [{ name: 'depths', check }],
    });
    for (const total of ['games', 'moves', 'audited']) note(total, report[total]);
    for (const [type, times] of Object.entries(report.moveCounts))
      note(`${variant.name ?? variant} ${type}`, times);
    expect(report.moves).toBeGreaterThanOrEqual(moves);
  });

  it('and they hold every move, and reach the deep states', () => {
    const everyMove = [classic, quiz, extendedBy(EXTENSIONS).variant].flatMap(({ name, moves }) =>
      Object.keys(moves).map((type) => `${name} ${type}`),
    );
    const wanted = [...everyMove, ...Object.values(DEPTHS).flatMap(Object.keys)];
    if (process.env.CONFORMANCE_MOVES) console.log(seen);
    expect(wanted.filter((key) => !seen.has(key))).toEqual([]);
  });
});
