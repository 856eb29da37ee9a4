import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import type { QuizRule, Reader } from '../model/game.js';

function checkVote({ view }: Reader, player: PlayerId, toEnd: boolean) {
  const { name, votedToEnd } = playerOf(view, player);
  if (votedToEnd !== toEnd) return undefined;
  return toEnd
    ? refuseWith('already-voted', { player }, `${name} has already voted to end.`)
    : refuseWith('not-voted', { player }, `${name} has no vote to take back.`);
}

/** The game ends when every player who is still in has voted for that. */
export const votes: QuizRule = {
  name: 'votes',
  version: 1,
  moves: {
    withdrawVote: {
      during: 'any',
      keepsPhase: true,
      check: (game, { player }) => checkVote(game, player, false),
      play({ now }, { player }) {
        playerOf(now.state, player).votedToEnd = false;
        now.emit({ type: 'voteWithdrawn', player });
      },
    },
    voteToEnd: {
      during: 'any',
      keepsPhase: true,
      listOrder: Number.MAX_SAFE_INTEGER,
      check: (game, { player }) => checkVote(game, player, true),
      play({ now }, { player }) {
        playerOf(now.state, player).votedToEnd = true;
        now.emit({ type: 'voted', player });
      },
    },
  },
};
