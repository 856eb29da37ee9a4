import { playerOf } from '../../../core/kit/players.js';
import { BoardRulesError, refuseField } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import type { GradeScale } from '../model/grade-scale.js';
import { STANDARD_SCALE } from '../model/grade-scale.js';
import type { QuizView } from '../model/types.js';
import { turnsOf } from '../play/turns.js';
import { perfectGain } from './perfect-play.js';

/**
 * The grade that a score earns. The default scale assumes a cleared board: see {@link scaleFor}.
 *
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
    throw new BoardRulesError(refuseField('out-of-range', 'score', 'must be a number'));
  }
  const band = scale.bands.find(({ from, exclusive }) =>
    exclusive ? score > from : score >= from,
  );
  return band?.grade ?? scale.otherwise;
}

/**
 * Fits `rules.grades` to a game of limited length. The top grade starts at the average score of
 * players who get everything right, as it does on a cleared board, and the other bands shrink
 * toward the starting score in proportion. No band is ever raised.
 *
 * @param rounds - The default is `rules.maxRounds`. With `null` the scale is as the rules give it.
 * @throws `out-of-range` unless `rounds` is a whole number from 1.
 * @example
 * ```ts
 * import { createGame, gradeFor, scaleFor } from 'board-rules';
 *
 * const game = createGame({ variant: 'quiz', players: 4, rules: { maxRounds: 10 } });
 * gradeFor(112); // 'C'
 * gradeFor(112, scaleFor(game)); // 'A'
 * ```
 */
export function scaleFor(view: QuizView, rounds: number | null = view.rules.maxRounds): GradeScale {
  const { grades, startingScore } = view.rules;
  if (rounds === null) return grades;
  if (!Number.isInteger(rounds) || rounds < 1) {
    const complaint = 'must be a whole number from 1, not {received}';
    throw new BoardRulesError(
      refuseField('out-of-range', 'rounds', complaint, { received: String(rounds) }),
    );
  }
  const gain = perfectGain(view.rules, view.players.length, rounds);
  const span = grades.bands[0].from - startingScore;
  if (gain >= span) return grades;
  const fit = (from: number) =>
    Math.min(from, Math.round((startingScore + ((from - startingScore) * gain) / span) * 10) / 10);
  return { ...grades, bands: grades.bands.map((band) => ({ ...band, from: fit(band.from) })) };
}

/** A player's grade, and what it rests on. */
export interface PlayerGrade {
  /** Their id. */
  readonly player: PlayerId;
  /** How many turns they have had. */
  readonly turns: number;
  /** The number of rounds that their scale is fitted to, or `null` for the scale as the rules give it. */
  readonly rounds: number | null;
  /** Their scale. */
  readonly scale: GradeScale;
  /** What their score earns on it. */
  readonly grade: string;
}

/**
 * Grades a player, as the class report and the leaderboard do. Once the game is over, the scale is
 * fitted to the turns that they had. It is the whole game's scale before that, on a cleared board,
 * and for a player who had no turn.
 *
 * @throws `unknown-player`.
 * @example
 * ```ts
 * import { createGame, gradePlayer } from 'board-rules';
 *
 * const { grade, turns, scale } = gradePlayer(createGame({ variant: 'quiz' }), 1);
 * ```
 */
export function gradePlayer(view: QuizView, player: PlayerId): PlayerGrade {
  const { outcome, rules } = view;
  const turns = turnsOf(view, player);
  const byTurns = outcome !== null && outcome.reason !== 'board-cleared' && turns > 0;
  const rounds = byTurns ? turns : rules.maxRounds;
  const scale = scaleFor(view, rounds);
  return { player, turns, rounds, scale, grade: gradeFor(playerOf(view, player).score, scale) };
}
