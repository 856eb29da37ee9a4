// A pupil's own answer: giving it, and seeing its mark.
import '../../../docs/play/quiz/code/code.css';
import type { AskedQuestion, CodeProblem, QuizAnswer, QuizVerdict } from 'board-rules';
import type { MemberAnswer } from 'board-rules/extensions';
import { type JudgeLanguage, starterCode } from 'board-rules/judge';
import { Editor } from '../../../docs/play/quiz/code/editor.js';
import { Examples } from '../../../docs/play/quiz/code/examples.js';
import { Passage } from '../../../docs/play/quiz/passage.js';
import { useDraft } from '../../../docs/play/quiz/question/draft.js';
import { AnswerForm } from '../../../docs/play/quiz/view/answer-form.js';
import { QuestionView } from '../../../docs/play/quiz/view/question-view.js';

interface Props {
  question: AskedQuestion;
  language: JudgeLanguage;
  /** Names this asking of the question, so that an unsent answer outlives a reload. */
  place: string;
  onAnswer(answer: QuizAnswer): void;
}

function Coding({ code, language, place, onAnswer }: Props & { code: CodeProblem }) {
  const [[source = starterCode(code, language)], setDraft] = useDraft(place);
  return (
    <div class="coding stack">
      <Examples code={code} language={language} />
      <Editor language={language} initial={source} onChange={(next) => setDraft([next])} />
      <button type="button" class="primary" onClick={() => onAnswer(source)}>
        Answer
      </button>
    </div>
  );
}

function Form({ question, place, onAnswer }: Props) {
  return <AnswerForm question={question} draft={useDraft(place)} onAnswer={onAnswer} />;
}

export function Answering(props: Props) {
  const { question } = props;
  return (
    <div class="question">
      <QuestionView question={question} />
      {question.code ? <Coding {...props} code={question.code} /> : <Form {...props} />}
    </div>
  );
}

const HEADLINES: Record<QuizVerdict, string> = {
  right: '✓ You were right',
  wrong: '✗ Not this time',
  void: 'Your answer does not count',
};

interface MarkProps {
  own: MemberAnswer;
  question: AskedQuestion;
  isOpen: boolean;
}

export function OwnMark({ own: { answer, result, feedback }, question, isOpen }: MarkProps) {
  const unmarked = isOpen ? 'Your answer is saved' : 'That question was dropped';
  const format = question.options.length > 0 ? question.format : undefined;
  return (
    <div class={`mark ${result ?? ''}`} role="status">
      <strong>{result ? HEADLINES[result] : unmarked}</strong>
      {!question.code && (
        <p>
          You answered: <Passage text={[answer].flat().join(', ')} format={format} />
        </p>
      )}
      {feedback && (
        <p>
          <Passage text={feedback} />
        </p>
      )}
    </div>
  );
}
