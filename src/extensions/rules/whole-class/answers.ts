// The moves that ask, answer, close and mark a question.

import * as v from 'valibot';
import { checkTurn, type Move } from '../../../core/variant-exports.js';
import type { PlayerId, QuizVerdictMove, RuleError } from '../../../games/quiz/index.js';
import { bucketOf, entryOf } from './buckets.js';
import { closeQuestion, obstacleFor, openQuestion, settleQuestion } from './question.js';
import { shortText } from './roster.js';
import type { Game, Moves, Reader } from './types.js';

const MAX_FEEDBACK_LENGTH = 20_000;

export const resultShape = () => v.picklist(['right', 'wrong', 'void']);

/** The answers of one member of the team who can still answer, if the question has options. */
function exampleAnswers(game: Reader, player: PlayerId) {
  const { phase, members = [] } = game.view;
  if (phase.type !== 'answer' || phase.question.kind === 'match') return [];
  const sender = members.find((it) => it.player === player && !obstacleFor(game, it, phase));
  if (!sender) return [];
  return phase.question.options.map((option) => ({
    type: 'answer' as const,
    player,
    member: sender.member,
    answer: phase.question.kind === 'multi' ? [option] : option,
  }));
}

/** A verdict that names no member is for every answer that has no mark yet. */
function giveVerdict(game: Game, move: QuizVerdictMove & { member?: string }): void {
  const { phase } = game.view;
  const answers = game.hidden.answers.flat();
  for (const given of answers) {
    if (move.member === undefined ? given.result !== null : given.member !== move.member) continue;
    given.result = move.result;
    given.feedback = move.feedback ?? null;
  }
  const isMarked = answers.every(({ result }) => result !== null);
  if (isMarked && phase.type === 'verdict') settleQuestion(game, phase);
}

function showCounts({ data, hidden, now }: Game): void {
  const picks = (hidden.firstTry ?? hidden.answers).flat().flatMap(({ answer }) => answer);
  data.counts = data.countable.map((option) => ({
    option,
    count: picks.filter((pick) => pick === option).length,
  }));
  now.emit({ type: 'countsShown', counts: data.counts });
}

export function answerMoves(): Omit<Moves, `${string}Member`> {
  return {
    attempt: {
      during: 'choose',
      play(game, _move, _phase, replaced) {
        replaced();
        openQuestion(game);
      },
    },
    answer: {
      during: 'answer',
      by: 'member',
      keepsPhase: true,
      check: (game, move, phase, replaced) => obstacleFor(game, move, phase) ?? replaced(),
      play(game, { member, player, answer }, phase) {
        const { data, hidden } = game;
        const bucket = bucketOf(member);
        const own = typeof answer === 'object' ? [...answer] : answer;
        hidden.answers[bucket].push({ member, player, answer: own, result: null, feedback: null });
        data.answered[bucket].push({ member });
        data.answerCount++;
        game.now.emit({ type: 'memberAnswered', player, member });
        if (--data.waitingFor === 0) closeQuestion(game, phase);
      },
      examples: exampleAnswers,
    },
    // The open question awaits the host, but the team may still decline its extra try.
    pass: {
      during: ['choose', 'answer'],
      by: 'anyone',
      check: (
        { view }: Reader,
        { player }: Move,
        _: unknown,
        replaced: () => RuleError | undefined,
      ) => checkTurn(view, player) ?? replaced(),
      play: (_game: Game, _move: Move, _phase: unknown, replaced: () => void) => replaced(),
    },
    closeQuestion: {
      during: 'answer',
      by: 'host',
      keepsPhase: true,
      play: (game, _move, phase) => closeQuestion(game, phase),
    },
    verdict: {
      during: 'any',
      shape: v.strictObject({
        id: v.pipe(v.number(), v.integer()),
        member: v.optional(shortText()),
        result: resultShape(),
        feedback: v.optional(v.pipe(v.string(), v.maxLength(MAX_FEEDBACK_LENGTH))),
      }),
      check: ({ data }, { member }, _phase, replaced) =>
        replaced() ??
        (member === undefined || entryOf(data.answered, member) ? undefined : 'not-answered'),
      play: giveVerdict,
    },
    showCounts: {
      during: 'any',
      by: 'host',
      keepsPhase: true,
      check: ({ data }) =>
        data.countable.length > 0 && !data.counts ? undefined : 'nothing-to-count',
      play: showCounts,
    },
  };
}
