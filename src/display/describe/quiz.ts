import type { Terms } from '../../core/words/terms.js';
import { NOBODY } from '../../games/quiz/model/context.js';
import { LEVELS } from '../../games/quiz/model/levels.js';
import { TOKENS } from '../../games/quiz/model/rules.js';
import type { QuizPlayer, QuizView } from '../../games/quiz/model/types.js';
import type { Locale } from '../locale.js';
import { noted, numbered, ownedBy, withHoldings } from './lines.js';

function factsOfPlayer(player: QuizPlayer, { common, quiz, board }: Locale, t: Terms): string[] {
  const { disqualified, score, square, tokens } = player;
  if (disqualified) return [board.status.out];
  const held = TOKENS.filter((token) => tokens[token] > 0).map((token) =>
    quiz.tokens(token, tokens[token], t),
  );
  return [t.money(score), common.on(numbered(square, t)), ...held];
}

export function quizLines(view: QuizView, locale: Locale, t: Terms): string[] {
  const { board, common } = locale;
  const withOpenLevel = (square: number) =>
    noted(numbered(square, t), [
      board.levels[LEVELS.at(view.squares[square].solved) ?? 'finished'],
    ]);
  const players = view.players.map((player) =>
    withHoldings(
      board.sentence(common.seat(player.id, t), factsOfPlayer(player, locale, t)),
      ownedBy(player.id, t).map(withOpenLevel),
    ),
  );
  const blocks = view.squares.flatMap(({ blockedBy }, square) =>
    blockedBy === NOBODY
      ? []
      : [board.sentence(numbered(square, t), [board.blockedBy(t.name(blockedBy))])],
  );
  return [...players, ...blocks];
}
