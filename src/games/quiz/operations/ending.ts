import { leadersOf, rankPlayers } from '../../../core/kit/players.js';
import type { PlayerId, Standing } from '../../../core/model/state.js';
import { isIn } from '../model/context.js';
import type { QuizEndReason } from '../model/events.js';
import type { Reader } from '../model/game.js';
import { isFinished } from './stakes.js';

export function standings(game: Reader): Standing[] {
  return rankPlayers(
    game.view.players,
    ({ id: player, score }) => game.rulebook.hooks.score?.(score, { player }, game) ?? score,
    (player) => Number(isIn(player)),
  );
}

export const isUnplayed = ({ view: { round, players }, rules }: Reader) =>
  round === 1 &&
  players.every(({ square, score }) => square === 0 && score === rules.startingScore);

/** Before any roll there is no winner, unless all the other players have left. */
export function winnersOf(game: Reader): PlayerId[] {
  const { players } = game.view;
  const leaders = players.some(isIn) ? leadersOf(standings(game)) : [];
  const isWalkover = leaders.length === 1 && players.length > 1;
  return isUnplayed(game) && !isWalkover ? [] : leaders;
}

/** Why the game must end once no question is open, if it must. */
export function reasonToEnd({ view, rules }: Reader): QuizEndReason | undefined {
  const { players, squares } = view;
  if (!players.some(isIn)) return 'nobody-left';
  if (rules.board.every((kind, at) => kind !== 'question' || isFinished(squares[at]))) {
    return 'board-cleared';
  }
  return players.every((player) => player.votedToEnd || !isIn(player)) ? 'vote' : undefined;
}
