// The objects behind `game` and `game.now` in the quiz.

import { Operations, RuleContext } from '../../../core/play/context.js';
import type { Challenge, Game, Marking, MemberMark, QuizSetup } from '../model/game.js';
import type { Question } from '../model/question.js';
import type { QuizAttempt, QuizState, QuizView } from '../model/types.js';
import { openQuestion } from '../operations/answers.js';
import { mark } from '../operations/marking.js';
import { countForMembers } from '../operations/records.js';
import { worthOf } from '../operations/stakes.js';

export class Now extends Operations<QuizView, QuizState, QuizSetup, Game> {
  protected createGame(index: number): Game {
    return new Context(this, index);
  }

  get question(): Question {
    return openQuestion(this.state);
  }

  mark(attempt: QuizAttempt, marking: Marking): void {
    mark(this.gameOf(0), attempt, marking);
  }

  countForMembers({ square, level }: QuizAttempt, marks: readonly MemberMark[]): void {
    countForMembers(this.gameOf(0), { square, level, player: this.state.current }, marks);
  }
}

class Context extends RuleContext<QuizView, QuizSetup, Game> {
  constructor(
    readonly now: Now,
    index: number,
  ) {
    super(now, index);
  }

  as(index: number): Game {
    return this.now.gameOf(index);
  }

  worthOf(challenge: Challenge): number {
    return worthOf(this, challenge);
  }
}
