import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { Game, Reader } from '../model/game.js';
import type { QuizToken } from '../model/rules.js';
import { TOKEN_NAMES } from '../words/phrases.js';

export function checkToken({ view }: Reader, token: QuizToken) {
  const { id: player, name, tokens } = playerOf(view, view.current);
  if (tokens[token] > 0) return undefined;
  return refuseWith('no-token', { player, token }, `${name} has no ${TOKEN_NAMES[token]}.`);
}

/** Tokens come and go only in their holder's turn. */
export function moveToken(
  { now }: Game,
  type: 'tokenGained' | 'tokenSpent' | 'tokenReturned',
  token: QuizToken,
): void {
  const player = now.state.current;
  playerOf(now.state, player).tokens[token] += type === 'tokenSpent' ? -1 : 1;
  now.emit({ type, player, token });
}
