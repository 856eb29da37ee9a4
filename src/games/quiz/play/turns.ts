import { playerOf } from '../../../core/kit/players.js';
import type { PlayerId } from '../../../core/model/state.js';
import { type Game, isRevised } from '../model/context.js';
import type { QuizView } from '../model/types.js';

export function missTurn(game: Game, id: PlayerId): void {
  if (!isRevised(game)) return;
  const player = playerOf(game, id);
  player.missedTurns = (player.missedTurns ?? 0) + 1;
}

/** Once the turn has passed on from `last`, the players whom it went by have missed theirs. */
export function missTurnsAfter(game: Game, last: PlayerId): void {
  const after = (id: PlayerId) => (id % game.players.length) + 1;
  for (let id = after(last); id !== game.current; id = after(id)) missTurn(game, id);
}

/** A vote is counted in the middle of a turn, or at its end if a question was open. */
function endedWithTurn({ outcome, events }: QuizView): boolean {
  if (outcome?.reason === 'vote') return events.some(({ type }) => type === 'turnEnded');
  return outcome !== null && outcome.reason !== 'host';
}

/** How many turns a player has had. One that the end of the game cut short does not count. */
export function turnsOf(view: QuizView, id: PlayerId): number {
  const { round, current } = view;
  const hadThisRound = id < current || (id === current && endedWithTurn(view));
  return Math.max(round - 1 + Number(hadThisRound) - (playerOf(view, id).missedTurns ?? 0), 0);
}
