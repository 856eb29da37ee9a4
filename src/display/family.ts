// A game's name tells little: a spread may rename a built-in game, and a user's own may borrow a name.

import type { GameView } from '../core/model/state.js';
import { isClassic } from '../games/classic/model/family.js';
import type { QuizView } from '../games/quiz/model/types.js';
import type { StarterView } from '../games/starter/types.js';

export function isQuiz(view: GameView): view is QuizView {
  return 'stealRate' in view.rules && 'board' in view.rules;
}

export function isStarter(view: GameView): view is StarterView {
  return 'steps' in view.rules && 'turns' in view.rules && 'board' in view.rules;
}

/** The built-in game whose words fit a view, if any does. */
export function familyOf(view: GameView): 'classic' | 'quiz' | 'starter' | undefined {
  if (isClassic(view)) return 'classic';
  if (isQuiz(view)) return 'quiz';
  return isStarter(view) ? 'starter' : undefined;
}
