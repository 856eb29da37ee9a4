import { playerOf } from '../../../core/kit/players.js';
import type { PlayerId } from '../../../core/model/state.js';
import { NOBODY } from '../model/context.js';
import type { QuizDisqualified } from '../model/events.js';
import type { Game } from '../model/game.js';
import { liftBlock } from './blocks.js';
import { dropAttempt, openAttempt } from './marking.js';

/** The player's squares keep their level and lose their owner, and the player's blocks are lifted. */
export function disqualify(game: Game, id: PlayerId, cause: QuizDisqualified['cause']): void {
  const { now } = game;
  const { state } = now;
  if (id === state.current) {
    dropAttempt(game, openAttempt(game));
    now.closePhase();
  }
  const player = playerOf(state, id);
  player.disqualified = true;
  player.votedToEnd = false;
  state.turnsToMiss &&= state.turnsToMiss.filter((other) => other !== id);
  now.emit({ type: 'disqualified', player: id, cause });
  for (const [at, square] of state.squares.entries()) {
    if (square.owner === id) square.owner = NOBODY;
    if (square.blockedBy === id) liftBlock(game, at);
  }
}
