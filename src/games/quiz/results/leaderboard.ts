import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { type RuleError, refuseWith } from '../../../core/model/errors.js';
import { clone } from '../../../core/model/json.js';
import { asMessage, listOf, parseShape, text, wholeNumber } from '../../../core/model/shape.js';
import { MAX_SAVE_LENGTH, parseJson } from '../../../core/storage/stored-text.js';
import type { AnyQuizView } from '../model/types.js';
import { quizProblem } from '../words/problems.js';
import { gradePlayer, type NoGradeReason } from './grades.js';

const FORMAT = 1;

/** How one player did in one game. */
export interface LeaderboardResult {
  /** The same name in another game is the same player. */
  readonly name: string;
  /** At the end. */
  readonly score: number;
  /** As `gradePlayer` gives it. */
  readonly grade: string | null;
  /** Why the grade is `null`. The field is absent if there is a grade. */
  readonly reason?: NoGradeReason;
  /** Alone or in a tie. */
  readonly won: boolean;
  /** Whether they were out before the end. */
  readonly disqualified: boolean;
}

/** A finished game, as a leaderboard keeps it. */
export interface LeaderboardGame {
  /** The app's name for it. */
  readonly id: string;
  /** The round in which it ended. */
  readonly rounds: number;
  /** In turn order. */
  readonly results: readonly LeaderboardResult[];
}

/** Results across games: plain JSON, for an app to store where it likes. */
export interface Leaderboard {
  /** The version of this shape. */
  readonly format: 1;
  /** In the order that they were recorded. */
  readonly games: readonly LeaderboardGame[];
}

/** Why a game is not recorded, or a leaderboard not loaded. */
export type LeaderboardErrorCode =
  | 'game-not-over'
  | 'invalid-game-id'
  | 'duplicate-game'
  | 'invalid-save'
  | 'newer-format'
  | 'too-large'
  | 'too-deep';

const idShape = () => text(500);

/** A leaderboard with no games. See {@link recordGame}. */
export function createLeaderboard(): Leaderboard {
  return freeze({ format: FORMAT, games: [] }, true);
}

/**
 * Adds a finished game. Recording it again under the same id changes nothing, so a page may do so
 * after every reload; a different result under that id is refused.
 *
 * @example
 * ```ts
 * import { applyMove, createGame, createLeaderboard, recordGame, unwrap } from 'board-rules';
 *
 * const game = unwrap(applyMove(createGame({ variant: 'quiz' }), { type: 'endGame', player: 0 }));
 * const leaderboard = unwrap(recordGame(createLeaderboard(), game, 'monday-table-1'));
 * ```
 */
export function recordGame(
  leaderboard: Leaderboard,
  game: AnyQuizView,
  id: string,
): Either<RuleError<LeaderboardErrorCode>, Leaderboard> {
  const checked = parseShape(idShape(), id, 'invalid-game-id', 'id');
  if (isLeft(checked)) return checked;
  const { outcome, players, round: rounds } = game;
  if (!outcome)
    return left(refuseWith('game-not-over', {}, 'Only a finished game can be recorded.'));
  const results = players.map(({ id, name, score, disqualified }) => {
    const won = outcome.winners.includes(id);
    const { grade, reason } = gradePlayer(game, id);
    return { name, score, grade, ...(reason && { reason }), won, disqualified };
  });
  const entry = freeze({ id, rounds, results }, true);
  const index = indexes.get(leaderboard) ?? indexOf(leaderboard);
  const known = index.byId.get(id);
  if (known) {
    return factsOf(known) === factsOf(entry)
      ? right(leaderboard)
      : left(refuseWith('duplicate-game', { id }, `Another game is recorded as "${id}".`, 'id'));
  }
  const separator = index.games.length > 0 ? ',' : '';
  const savedLength = index.savedLength + separator.length + JSON.stringify(entry).length;
  if (savedLength > MAX_SAVE_LENGTH) {
    const message = 'The leaderboard is full. Start another, or drop its oldest games.';
    return left(refuseWith('too-large', {}, message));
  }
  index.games.push(entry);
  index.byId.set(id, entry);
  const next: Leaderboard = Object.freeze({
    format: FORMAT,
    games: Object.freeze(index.games.slice()),
  });
  indexes.delete(leaderboard);
  indexes.set(next, { ...index, savedLength });
  return right(next);
}

/** A grade is left out, as an earlier release may have given the same game another. */
const factsOf = ({ rounds, results }: LeaderboardGame) =>
  JSON.stringify([rounds, results.map((it) => [it.name, it.score, it.won, it.disqualified])]);

/** What `recordGame` would otherwise read the whole leaderboard for. */
interface LeaderboardIndex {
  readonly games: LeaderboardGame[];
  readonly byId: Map<string, LeaderboardGame>;
  readonly savedLength: number;
}

/** Each leaderboard that `recordGame` makes takes over the index of the one before it. */
const indexes = /* @__PURE__ */ new WeakMap<Leaderboard, LeaderboardIndex>();

function indexOf(leaderboard: Leaderboard): LeaderboardIndex {
  // The games may be the caller's own objects, which must not be frozen.
  const games = leaderboard.games.map((game) => freeze(clone(game), true));
  const byId = new Map(games.map((game) => [game.id, game]));
  return { games, byId, savedLength: saveLeaderboard(leaderboard).length };
}

/** Writes a leaderboard as JSON text. */
export function saveLeaderboard(leaderboard: Leaderboard): string {
  return JSON.stringify(leaderboard);
}

function leaderboardShape(): v.GenericSchema<Leaderboard> {
  const result = v.strictObject({
    name: text(),
    score: v.pipe(v.number(), v.finite()),
    grade: v.nullable(text()),
    reason: v.optional(v.picklist(['no-turn', 'too-few-questions'])),
    won: v.boolean(),
    disqualified: v.boolean(),
  });
  const game = v.strictObject({
    id: idShape(),
    rounds: wholeNumber(1),
    results: listOf(result, 1, 100),
  });
  const once = (games: v.InferOutput<typeof game>[]) =>
    new Set(games.map(({ id }) => id)).size === games.length;
  return v.strictObject({
    format: v.literal(FORMAT),
    games: v.pipe(v.array(game), v.check(once, asMessage(quizProblem('same-ids')))),
  });
}

/**
 * Reads what {@link saveLeaderboard} wrote. A damaged or newer one gets an error.
 *
 * @example
 * ```ts
 * import { createLeaderboard, loadLeaderboard, saveLeaderboard, unwrap } from 'board-rules';
 *
 * const leaderboard = unwrap(loadLeaderboard(saveLeaderboard(createLeaderboard())));
 * ```
 */
export function loadLeaderboard(
  saved: string,
): Either<RuleError<LeaderboardErrorCode>, Leaderboard> {
  const json = parseJson(saved, 'invalid-save', 'The leaderboard');
  if (isLeft(json)) return json;
  if (v.is(v.object({ format: wholeNumber(FORMAT + 1) }), json.right)) {
    const message = `The leaderboard has format ${json.right.format}, and this release reads up to ${FORMAT}.`;
    return left(
      refuseWith(
        'newer-format',
        { format: json.right.format, newest: FORMAT },
        message,
        'leaderboard.format',
      ),
    );
  }
  const parsed = parseShape(leaderboardShape(), json.right, 'invalid-save', 'leaderboard');
  return isLeft(parsed) ? parsed : right(freeze(parsed.right, true));
}
