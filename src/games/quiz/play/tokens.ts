import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { Context, Game, Refusal } from '../model/context.js';
import type { QuizToken } from '../model/rules.js';
import type { QuizView } from '../model/types.js';

export const TOKEN_NAMES: Record<QuizToken, string> = {
  extraTry: 'extra-try token',
  skipLevel: 'skip-level token',
  block: 'block token',
};

export function checkToken(view: QuizView, token: QuizToken): Refusal {
  const { name, tokens } = playerOf(view, view.current);
  return tokens[token] > 0
    ? undefined
    : refuseWith(
        'no-token',
        { player: view.current, token },
        `${name} has no ${TOKEN_NAMES[token]}.`,
      );
}

/** Tokens come and go only in their holder's turn. */
export function moveToken(
  game: Game,
  type: 'tokenGained' | 'tokenSpent' | 'tokenReturned',
  token: QuizToken,
  context: Context,
): void {
  const player = game.current;
  playerOf(game, player).tokens[token] += type === 'tokenSpent' ? -1 : 1;
  context.emit({ type, player, token });
}
