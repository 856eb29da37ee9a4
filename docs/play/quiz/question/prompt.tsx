import './question.css';
import { type AnyQuizView, playerOf, type QuizAttempt, stakesFor } from 'board-rules/quiz';
import { Token } from '../../shared/token.js';
import { QuestionView } from '../view/question-view.js';

/** Who is asked what, and for how much. */
export function Prompt({ view, attempt }: { view: AnyQuizView; attempt: QuizAttempt }) {
  const { square, level, question } = attempt;
  const { name, levels } = stakesFor(view, square);
  const stakes = levels.find((open) => open.level === level);
  const player = playerOf(view, view.current);
  return (
    <>
      <p class="asked">
        <Token player={player} />
        <strong>{player.name}</strong>
        <span class="muted">{question.topic ?? name}</span>
        <span class={`level ${level}`}>{level}</span>
        <span class="muted stakes">
          win {stakes?.worth}, {attempt.extraTry ? 'with an extra try' : `risk ${stakes?.penalty}`}
        </span>
      </p>
      <QuestionView question={question} />
    </>
  );
}
