import { firstFlaw, flawAt, flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import type { RuleError } from '../../../core/model/errors.js';
import { problem } from '../../../core/words/problems.js';
import { attemptOf, isAttempt, isIn, NOBODY } from '../model/context.js';
import type { Reader } from '../model/game.js';
import { LEVELS } from '../model/levels.js';
import { optionsOf } from '../model/options.js';
import type { AskedQuestion } from '../model/question.js';
import type { QuizState } from '../model/types.js';
import { checkAnswer, openQuestion } from '../operations/answers.js';
import { isUnplayed, reasonToEnd, winnersOf } from '../operations/ending.js';
import { withoutKey } from '../operations/reveal.js';
import { isBlockedFor, isFinished } from '../operations/stakes.js';
import { quizProblem } from '../words/problems.js';

function playerFlaw({ players }: QuizState): RuleError | undefined {
  return firstFlaw(
    players,
    ({ score, disqualified, votedToEnd }, at) =>
      flawUnless(
        score >= 0 || disqualified,
        `players.${at}.score`,
        quizProblem('negative-score'),
      ) ??
      flawUnless(
        !(votedToEnd && disqualified),
        `players.${at}.votedToEnd`,
        quizProblem('vote-of-player-out'),
      ),
  );
}

function squareFlaw({ rules, players, squares }: QuizState): RuleError | undefined {
  const canHold = (id: number) => id === NOBODY || (id <= players.length && isIn(players[id - 1]));
  return firstFlaw(squares, (square, at) => {
    const { owner, solved, blockedBy } = square;
    const path = `squares.${at}`;
    const untouched = owner === NOBODY && solved === 0 && blockedBy === NOBODY;
    return (
      flawUnless(
        rules.board[at] === 'question' || untouched,
        path,
        quizProblem('corner-in-play'),
      ) ??
      flawUnless(canHold(owner), `${path}.owner`, quizProblem('out-of-game')) ??
      flawUnless(owner === NOBODY || solved > 0, `${path}.solved`, quizProblem('owned-unsolved')) ??
      flawUnless(canHold(blockedBy), `${path}.blockedBy`, quizProblem('not-playing')) ??
      flawUnless(
        blockedBy === NOBODY || !isFinished(square),
        `${path}.blockedBy`,
        quizProblem('finished-blocked'),
      )
    );
  });
}

function dealFlaw({ rules, players, moveNumber, hidden }: QuizState): RuleError | undefined {
  const { cards, piles, asked } = hidden;
  const isPile = (pile: readonly number[]) => pile.length > 0 && pile.every((at) => at in cards);
  return (
    flawUnless(piles.length === rules.board.length, 'hidden.piles', problem('board-mismatch')) ??
    flawUnless(asked in cards, 'hidden.asked', quizProblem('not-a-card')) ??
    firstFlaw(piles, (levels, at) => {
      const expected = rules.board[at] === 'question' ? LEVELS.length : 0;
      const sound = levels.length === expected && levels.every(isPile);
      return flawUnless(sound, `hidden.piles.${at}`, quizProblem('pile-count'), {
        count: expected,
      });
    }) ??
    firstFlaw(cards, ({ askedAt, right, wrong }, at) => {
      const path = `hidden.cards.${at}`;
      const tallied = right.length === players.length && wrong.length === players.length;
      return (
        flawUnless(tallied, path, quizProblem('tally-count')) ??
        flawUnless(askedAt <= moveNumber, `${path}.askedAt`, quizProblem('in-future'))
      );
    })
  );
}

function wording(question: AskedQuestion): string {
  const { kind, topic, prompt, format, media, options, items, caseSensitive, code } = question;
  const pictures = media?.map(({ url, alt }) => [url, alt]);
  const sorted = [...options].sort();
  return JSON.stringify([
    kind,
    topic,
    prompt,
    format,
    pictures,
    sorted,
    items,
    caseSensitive,
    code,
  ]);
}

function attemptFlaw(state: QuizState): RuleError | undefined {
  const { phase, hidden, squares, agenda } = state;
  const suspended = agenda.flatMap((step) => (step.type === 'resume' ? step.phase : []));
  const attempt = [phase, ...suspended].find(isAttempt);
  const waiting = attempt?.type === 'verdict';
  const answered =
    hidden.answer !== null && waiting && !checkAnswer(attempt.question, hidden.answer, state.rules);
  // Members' answers wait in their extension's own secrets.
  const isForMembers = state.members !== undefined && hidden.answer === null;
  if (waiting ? !answered && !isForMembers : hidden.answer !== null) {
    return flawAt('hidden.answer', quizProblem('not-the-waiting-answer'));
  }
  if (!attempt) return undefined;
  const step = LEVELS.indexOf(attempt.level);
  const card = openQuestion(state);
  const drawn =
    hidden.piles[attempt.square][step].includes(hidden.asked) &&
    wording(attempt.question) === wording(withoutKey(card, optionsOf(card)));
  return (
    flawUnless(step >= squares[attempt.square].solved, 'phase.level', quizProblem('closed')) ??
    flawUnless(drawn, 'phase.question', quizProblem('wrong-question')) ??
    flawUnless(!(attempt.retry && attempt.extraTry), 'phase.extraTry', quizProblem('already-used'))
  );
}

/** Extensions may choose the winners and play on past an ending, so only the plain quiz is held to these. */
function endingFlaw(game: Reader): RuleError | undefined {
  const { view } = game;
  if (view.extensions) return undefined;
  if (view.outcome) {
    const won = isUnplayed(game) || view.outcome.winners.join() === winnersOf(game).join();
    return flawUnless(won, 'outcome.winners', quizProblem('wrong-winners'));
  }
  const due = attemptOf(view) ? undefined : reasonToEnd(game);
  return flawUnless(!due, due === 'vote' ? 'players' : 'squares', quizProblem('ends-game'));
}

function turnFlaw(state: QuizState): RuleError | undefined {
  const { phase, rules, squares, current, agenda } = state;
  if (!['roll', 'choose', 'answer', 'verdict'].includes(phase.type)) return undefined;
  const player = playerOf(state, current);
  const here = squares[player.square];
  const open =
    rules.board[player.square] === 'question' && !isFinished(here) && !isBlockedFor(current, here);
  return (
    flawUnless(isIn(player), 'current', quizProblem('out-of-game')) ??
    flawUnless(
      !('square' in phase) || (phase.square === player.square && open),
      'phase.square',
      quizProblem('not-the-open-square'),
    ) ??
    flawUnless(
      phase.type === 'roll' || agenda.some(({ type }) => type === 'passTurn'),
      'agenda',
      problem('misfit'),
    )
  );
}

export function validate(game: Reader, state: QuizState): RuleError | undefined {
  const { rules, squares, round } = state;
  const mayPlayOn = game.rulebook.hooks.outcome !== undefined;
  return (
    flawUnless(!('questions' in rules), 'rules.questions', quizProblem('not-in-state')) ??
    flawUnless(squares.length === rules.board.length, 'squares', problem('board-mismatch')) ??
    flawUnless(
      mayPlayOn || round <= (rules.maxRounds ?? round),
      'round',
      problem('past-max-rounds'),
    ) ??
    playerFlaw(state) ??
    squareFlaw(state) ??
    dealFlaw(state) ??
    turnFlaw(state) ??
    endingFlaw(game) ??
    attemptFlaw(state)
  );
}
