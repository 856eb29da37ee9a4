import { playerOf } from '../../../core/kit/players.js';
import { BoardRulesError, refuseField } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { problem } from '../../../core/words/problems.js';
import type { GradeScale } from '../model/grade-scale.js';
import { STANDARD_SCALE } from '../model/grade-scale.js';
import type { AnyQuizView, QuizRecord } from '../model/types.js';
import { currentQuiz } from '../setup/migrate.js';

/**
 * The grade that a score earns. The default scale assumes a long game, so grade the players of a
 * game with {@link gradePlayer}.
 *
 * @param score - A number of points.
 * @param scale - The default runs from F at 60 to A at 180.
 * @throws `out-of-range` if the score is not a number.
 * @example
 * ```ts
 * import { gradeFor } from 'board-rules';
 *
 * gradeFor(160); // 'A-'
 * gradeFor(60); // 'F'
 * ```
 */
export function gradeFor(score: number, scale: GradeScale = STANDARD_SCALE): string {
  if (typeof score !== 'number' || Number.isNaN(score)) {
    throw new BoardRulesError(refuseField('out-of-range', 'score', problem('not-a-number')));
  }
  const band = scale.bands.find(({ from, exclusive }) =>
    exclusive ? score > from : score >= from,
  );
  return band?.grade ?? scale.otherwise;
}

/** Why a player has no grade. */
export type NoGradeReason = 'no-turn' | 'too-few-questions';

/** A player's grade, and what it rests on. */
export interface PlayerGrade {
  /** The player's id. */
  readonly player: PlayerId;
  /** `null` if the player cannot be graded. `reason` then says why. */
  readonly grade: string | null;
  /** Why the grade is `null`, or else `null`. */
  readonly reason: NoGradeReason | null;
  /** A game that has a round limit, or that the host ends, is graded on `answers`. Any other goes by `score`. */
  readonly basis: 'score' | 'answers';
  /** How many turns the player has had. */
  readonly turns: number;
  /** How many questions the player has faced. */
  readonly questions: number;
  /** The points that their answers earned, as a share of what they could have earned, from 0 to 1. */
  readonly share: number;
  /** The scale that the grade comes from. */
  readonly scale: GradeScale;
}

const MIN_QUESTIONS = 5;

/** The scores that no right answer and all right answers stand for. */
const [NONE_RIGHT, ALL_RIGHT] = [60, 200];

/** On the standard scale, the top grade starts this far of the way up. */
const TOP_GRADE_AT = 6 / 7;

/** A scale whose bands lie outside the usual range gets a range of its own, in the same proportions. */
function rangeOf({ bands }: GradeScale, startingScore: number): [low: number, high: number] {
  const [top, bottom] = [bands[0].from, bands[bands.length - 1].from];
  if (bottom >= NONE_RIGHT && top <= ALL_RIGHT) return [NONE_RIGHT, ALL_RIGHT];
  const low = Math.min(startingScore <= bottom && startingScore < top ? startingScore : 0, bottom);
  return [low, low + (top - low) / TOP_GRADE_AT];
}

/** Grades a record on answers alone. The grade is `null` if it has too few questions. */
export function gradeAnswers(
  { questions, right, earned, possible }: Omit<QuizRecord, 'turns'>,
  rules: AnyQuizView['rules'],
  scale: GradeScale = rules.grades,
): Pick<PlayerGrade, 'grade' | 'reason' | 'share'> {
  // If questions are worth nothing, each counts the same.
  const [part, whole] = possible > 0 ? [Math.max(earned, 0), possible] : [right, questions || 1];
  const share = part / whole;
  if (questions < Math.max(rules.minQuestions ?? MIN_QUESTIONS, 1)) {
    return { grade: null, reason: 'too-few-questions', share };
  }
  if (share === 0) return { grade: scale.otherwise, reason: null, share };
  if (right === questions) return { grade: scale.bands[0].grade, reason: null, share };
  const [low, high] = rangeOf(scale, rules.startingScore);
  return { grade: gradeFor(low + ((high - low) * part) / whole, scale), reason: null, share };
}

/**
 * Grades a player, as the class report and the leaderboard do. A game with no round limit that the
 * players finish goes by the score. A game that has a round limit, or that the host ends, goes by the
 * player's own answers, so that the dice and the rivals cannot change the grade.
 *
 * @param view - A state or a view of the quiz, or of a game that extends it.
 * @param player - The player's id.
 * @param scale - The default is `rules.grades`.
 * @throws `unknown-player`.
 * @example
 * ```ts
 * import { createGame, gradePlayer } from 'board-rules';
 *
 * const { grade, reason } = gradePlayer(createGame({ variant: 'quiz' }), 1); // null, 'no-turn'
 * ```
 */
export function gradePlayer(view: AnyQuizView, player: PlayerId, scale?: GradeScale): PlayerGrade {
  const game = currentQuiz(view);
  const { outcome, rules } = game;
  const { score, record } = playerOf(game, player);
  const { turns, questions } = record;
  const basis = rules.maxRounds !== null || outcome?.reason === 'host' ? 'answers' : 'score';
  const byAnswers = gradeAnswers(record, rules, scale);
  const facts = { player, basis, turns, questions, scale: scale ?? rules.grades } as const;
  if (turns === 0) return { ...facts, ...byAnswers, grade: null, reason: 'no-turn' };
  if (basis === 'answers') return { ...facts, ...byAnswers };
  return { ...facts, ...byAnswers, grade: gradeFor(score, facts.scale), reason: null };
}
