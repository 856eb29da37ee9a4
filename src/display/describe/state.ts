import { isRecord } from '../../core/model/json.js';
import type { GameView } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { ifFitting } from '../../core/words/fitting.js';
import type { Speaker } from '../../core/words/phrasebook.js';
import { isClassic } from '../../games/classic/model/family.js';
import { isQuiz } from '../../games/quiz/model/family.js';
import { classicRules } from '../game-rules.js';
import type { Locale } from '../locale.js';
import { extensionWords, factsOf, markLabels, plainly, speakerIn } from '../speaker.js';
import { classicLines } from './classic.js';
import { phaseWithFacts } from './facts.js';
import { numbered, ownedBy, withHoldings } from './lines.js';
import { quizLines } from './quiz.js';

export function describePhase({ common }: Locale, t: Speaker, variant?: AnyVariant): string {
  const { phase, outcome } = t.view;
  if (outcome) return t.say('events', 'gameEnded', outcome) ?? t.ending(outcome.reason);
  return (
    ifFitting(() => t.say('phases', phase.type, phaseWithFacts(t.view, variant))) ??
    common.waitingFor(plainly(phase, t))
  );
}

/** The players of a game that is neither classic nor the quiz, with all their fields. */
function plainLines({ common, board }: Locale, t: Speaker): string[] {
  const { players, squares } = t.view;
  return players.map((player) => {
    const cash = 'cash' in player && typeof player.cash === 'number' ? [t.money(player.cash)] : [];
    const others = factsOf(player, t, [
      'id',
      'name',
      'square',
      'meta',
      ...(cash.length > 0 ? ['cash'] : []),
    ]);
    const place = squares.length > 0 ? [common.on(numbered(player.square, t))] : [];
    const line = board.sentence(common.seat(player.id, t), [...cash, ...place, ...others]);
    return withHoldings(
      line,
      ownedBy(player.id, t).map((square) => numbered(square, t)),
    );
  });
}

function extensionLines(locale: Locale, t: Speaker, variant?: AnyVariant): string[] {
  const { view } = t;
  const kept = 'extensions' in view && isRecord(view.extensions) ? view.extensions : {};
  return extensionWords(view, locale, variant)
    .filter(({ name }) => name in kept)
    .map(
      ({ name, data }) =>
        (data && ifFitting(() => data(kept[name], t))) ?? `${name}: ${JSON.stringify(kept[name])}`,
    )
    .filter(Boolean);
}

export function describeState(locale: Locale, view: GameView, variant?: AnyVariant): string {
  const t = speakerIn(locale, view, variant);
  const { round, current, rules, outcome } = view;
  const maxRounds =
    'maxRounds' in rules && typeof rules.maxRounds === 'number' ? rules.maxRounds : null;
  const turn = outcome ? [] : [locale.common.turn({ round, maxRounds, player: current }, t)];
  const own = () => {
    if (isClassic(view))
      return classicLines(view, classicRules(view, 'createNarrator', variant), locale, t);
    return isQuiz(view) ? quizLines(view, locale, t) : plainLines(locale, t);
  };
  const table = ifFitting(() => own().join('\n')) ?? plainLines(locale, t).join('\n');
  const marks = markLabels(view, locale, variant).flatMap((labels, square) =>
    labels.length > 0 ? [locale.board.sentence(numbered(square, t), labels)] : [],
  );
  return [
    ...turn,
    describePhase(locale, t, variant),
    table,
    ...marks,
    ...extensionLines(locale, t, variant),
  ].join('\n');
}
