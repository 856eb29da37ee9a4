// From format 1 to format 2. The save is checked after this, so this file reads only what it needs.

import * as v from 'valibot';
import { memoize } from '../../../core/engine/lookup.js';
import { isRecord } from '../../../core/model/json.js';
import type { Move } from '../../../core/model/state.js';
import { FORMAT, withPublicAgenda } from '../../../core/rules/stored.js';
import type { Saved } from '../../../core/storage/saves.js';
import { assertQuiz } from '../model/family.js';
import { LEVELS } from '../model/levels.js';
import { sumOf } from '../model/lists.js';
import type { QuizRecord, QuizView } from '../model/types.js';
import { recordOldMarks } from './old-marks.js';
import { questionShape } from './parse-question.js';

function oldShape() {
  const [count, counts, tagged] = [v.number(), v.array(v.number()), v.object({ type: v.string() })];
  const card = v.object({
    question: questionShape(),
    askedAt: count,
    right: counts,
    wrong: counts,
  });
  return v.object({
    rules: v.object({
      worth: v.object({ easy: count, medium: count, hard: count }),
      penaltyRate: count,
      ignoreAccents: v.optional(v.boolean()),
    }),
    players: v.array(v.looseObject({ id: count, missedTurns: v.optional(count) })),
    round: count,
    current: count,
    moveNumber: count,
    phase: tagged,
    events: v.array(tagged),
    outcome: v.nullable(v.object({ reason: v.string() })),
    hidden: v.optional(
      v.object({
        cards: v.array(card),
        piles: v.array(v.array(counts)),
        revision: v.optional(count),
      }),
    ),
  });
}

type Old = v.InferOutput<ReturnType<typeof oldShape>>;

const isMidTurn = ({ phase }: Old) => ['choose', 'answer', 'verdict'].includes(phase.type);

function turnsOf(old: Old, { id, missedTurns = 0 }: Old['players'][number]): number {
  const { round, current, outcome, events } = old;
  const endedWithTurn = outcome !== null && events.some(({ type }) => type === 'turnEnded');
  const hadThisRound = id < current || (id === current && (endedWithTurn || isMidTurn(old)));
  return Math.max(round - 1 + Number(hadThisRound) - missedTurns, 0);
}

/** Format 1 counted answers by question, and did not count passes. So a record starts from the answers. */
function answersOf({ hidden, rules }: Old, id: number): Omit<QuizRecord, 'turns'> {
  const tallies = (hidden?.cards ?? []).map(({ right, wrong }, card) => {
    const steps = hidden?.piles.map((piles) => piles.findIndex((pile) => pile.includes(card)));
    const worth = rules.worth[LEVELS[steps?.find((step) => step >= 0) ?? 0]];
    return { right: right[id - 1] ?? 0, wrong: wrong[id - 1] ?? 0, worth };
  });
  return {
    questions: sumOf(tallies, ({ right, wrong }) => right + wrong),
    right: sumOf(tallies, ({ right }) => right),
    earned: sumOf(
      tallies,
      ({ right, wrong, worth }) => (right - wrong * rules.penaltyRate) * worth,
    ),
    possible: sumOf(tallies, ({ right, wrong, worth }) => (right + wrong) * worth),
  };
}

export function migrate(saved: Saved, _from?: number, moves: readonly Move[] = []): Saved {
  const state = withPublicAgenda(saved, 'quiz');
  const old: unknown = saved;
  if (!v.is(oldShape(), old)) return state;
  const players = old.players.map((player) => {
    const { missedTurns: _, ...kept } = player;
    return { ...kept, record: { turns: turnsOf(old, player), ...answersOf(old, player.id) } };
  });
  const agenda = isMidTurn(old) ? [{ type: 'passTurn', player: old.current }] : [];
  if (!old.hidden || !isRecord(state.hidden)) return { ...state, players, agenda };
  const { revision: _, ...hidden } = state.hidden;
  const marking = { revision: old.hidden.revision, ignoreAccents: old.rules.ignoreAccents };
  const recordedMarks = recordOldMarks(old.hidden.cards, old.moveNumber, moves, marking);
  if (recordedMarks.length > 0) hidden.recordedMarks = recordedMarks;
  return { ...state, players, agenda, hidden };
}

const migrated = /* @__PURE__ */ memoize((view: object) => migrate({ ...view }));

/** For the results, which take a state straight from an app's store and need no engine. */
export function currentQuiz(view: { readonly format: number }): QuizView {
  assertQuiz(view);
  const current = view.format === FORMAT ? view : migrated(view);
  assertQuiz(current);
  return current;
}
