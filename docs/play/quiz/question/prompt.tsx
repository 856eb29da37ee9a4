import './question.css';
import { playerOf, type QuizAttempt, type QuizView, stakesFor } from 'board-rules/quiz';
import { Token } from '../../shared/token.js';
import { Passage } from '../passage.js';

/** Past this many characters, counting a line break as a half line, the type gets smaller. */
const LONG = 220;

/** Who is asked what, and for how much. */
export function Prompt({ view, attempt }: { view: QuizView; attempt: QuizAttempt }) {
  const { square, level, question } = attempt;
  const { name, levels } = stakesFor(view, square);
  const stakes = levels.find((open) => open.level === level);
  const player = playerOf(view, view.current);
  const length = question.prompt.length + 30 * question.prompt.split('\n').length;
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
      <h2 id="prompt" class={length > LONG ? 'prompt long' : 'prompt'}>
        <Passage text={question.prompt} />
      </h2>
    </>
  );
}
