// The components of this folder take a question as a view shows it, and know of no game or storage.
import './view.css';
import type { AskedQuestion } from 'board-rules/quiz';
import { Passage } from '../passage.js';
import { Pictures } from './pictures.js';

/** Past this many characters, counting a line break as a half line, the type gets smaller. */
const LONG = 220;

/** A question's prompt and pictures. */
export function QuestionView({ question: { prompt, format, media } }: { question: AskedQuestion }) {
  const length = prompt.length + 30 * prompt.split('\n').length;
  return (
    <>
      <h2 id="prompt" class={length > LONG || media ? 'prompt long' : 'prompt'}>
        <Passage text={prompt} format={format} />
      </h2>
      <Pictures media={media} />
    </>
  );
}
