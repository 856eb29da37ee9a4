import { checkMove, type QuizMove, type QuizView } from 'board-rules/quiz';
import type { ComponentChildren } from 'preact';

export type Play = (move: QuizMove) => void;

export interface Playing {
  view: QuizView;
  play: Play;
}

interface Props extends Playing {
  move: QuizMove;
  class?: string;
  children: ComponentChildren;
}

/** A button for a move, which is there only while the rules allow that move. */
export function MoveButton({ view, play, move, class: style, children }: Props) {
  if (checkMove(view, move)) return null;
  return (
    <button type="button" class={style} onClick={() => play(move)}>
      {children}
    </button>
  );
}
