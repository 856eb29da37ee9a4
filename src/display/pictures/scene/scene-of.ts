import { familyOf } from '../../../core/model/family.js';
import type { GameView } from '../../../core/model/state.js';
import type { AnyVariant } from '../../../core/model/variant.js';
import type { Terms } from '../../../core/words/terms.js';
import { isClassic } from '../../../games/classic/model/family.js';
import { isQuiz } from '../../../games/quiz/model/family.js';
import type { StarterView } from '../../../games/starter/types.js';
import { classicRules } from '../../game-rules.js';
import type { Locale } from '../../locale.js';
import { markLabels, speakerIn } from '../../speaker.js';
import type { BoardWords } from '../words.js';
import { classicContents } from './classic.js';
import { quizContents } from './quiz.js';
import type { Contents, Scene } from './scene.js';
import { starterContents } from './starter.js';

const isStarter = (view: GameView): view is StarterView => familyOf(view) === 'starter';

function contentsOf(view: GameView, words: BoardWords, t: Terms, variant?: AnyVariant): Contents {
  if (isClassic(view))
    return classicContents(view, classicRules(view, 'boardSvg', variant), words, t);
  if (isQuiz(view)) return quizContents(view, words, t);
  if (isStarter(view)) return starterContents(view, t);
  // Any other field of an unknown game might be one that its views leave out.
  return {
    squares: view.squares.map(({ owner }, at) => ({ name: t.square(at), owner })),
    players: view.players.map(({ id, name, square }) => ({ id, name, square })),
  };
}

export function sceneOf(view: GameView, locale: Locale, variant?: AnyVariant): Scene {
  const words = locale.board;
  const t = speakerIn(locale, view, variant);
  const { squares, players } = contentsOf(view, words, t, variant);
  const marks = markLabels(view, locale, variant);
  const { outcome, round, current } = view;
  const progress = outcome
    ? { heading: words.gameOver, winners: outcome.winners }
    : { heading: words.round(round), winners: [], current };
  return {
    squares: squares.map((square, at) => ({ ...square, marks: marks[at] })),
    players: players.map((player) => ({ ...player, name: t.name(player.id) })),
    ...progress,
    words,
  };
}
