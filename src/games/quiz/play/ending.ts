import { leadersOf, playerOf, rankPlayers } from '../../../core/kit/players.js';
import { endGame, passTurn } from '../../../core/kit/turns.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId, Standing } from '../../../core/model/state.js';
import {
  attemptOf,
  type Context,
  checkIn,
  type Game,
  isIn,
  isRevised,
  type Refusal,
  type RulesFor,
} from '../model/context.js';
import type { QuizEndReason } from '../model/events.js';
import type { QuizRules } from '../model/rules.js';
import type { QuizState, QuizView } from '../model/types.js';
import { revealTheRest } from './reveal.js';
import { isFinished } from './stakes.js';
import { missTurnsAfter } from './turns.js';

export function standings(view: QuizView): Standing[] {
  return rankPlayers(
    view.players,
    ({ score }) => score,
    (player) => Number(isIn(player)),
  );
}

const isUnplayed = ({ round, players, rules }: QuizView) =>
  round === 1 &&
  players.every(({ square, score }) => square === 0 && score === rules.startingScore);

/** Before any roll there is no winner, unless all the others have left. */
export function winnersOf(game: QuizState): PlayerId[] {
  const leaders = game.players.some(isIn) ? leadersOf(standings(game)) : [];
  const walkover = leaders.length === 1 && game.players.length > 1;
  return isRevised(game) && isUnplayed(game) && !walkover ? [] : leaders;
}

/** Why the game must end once no question is open, if it must. */
export function reasonToEnd(view: QuizView, { board }: QuizRules): QuizEndReason | undefined {
  const { players, squares } = view;
  if (!players.some(isIn)) return 'nobody-left';
  if (board.every((kind, at) => kind !== 'question' || isFinished(squares[at]))) {
    return 'board-cleared';
  }
  return players.every((player) => player.votedToEnd || !isIn(player)) ? 'vote' : undefined;
}

export function finish(game: Game, reason: QuizEndReason, context: Context): void {
  revealTheRest(game, context);
  endGame(game, context, reason, winnersOf(game));
}

export function endTurn(game: Game, context: Context): void {
  const reason = reasonToEnd(game, context.rules);
  const { id: player, square } = playerOf(game, game.current);
  if (reason) {
    context.emit({ type: 'turnEnded', player, square });
    finish(game, reason, context);
  } else if (passTurn(game, context, context.rules.maxRounds, isIn)) {
    missTurnsAfter(game, player);
    game.phase = { type: 'roll' };
  } else {
    finish(game, 'max-rounds', context);
  }
}

/** After a move that is no part of the turn, but may have put its player out or settled a vote. */
export function carryOn(game: Game, context: Context): void {
  if (!isIn(playerOf(game, game.current))) {
    endTurn(game, context);
  } else if (!attemptOf(game)) {
    const reason = reasonToEnd(game, context.rules);
    if (reason) finish(game, reason, context);
  }
}

function checkVote(view: QuizView, id: PlayerId, toEnd: boolean): Refusal {
  const { name, votedToEnd } = playerOf(view, id);
  if (votedToEnd !== toEnd) return undefined;
  return toEnd
    ? refuseWith('already-voted', { player: id }, `${name} has already voted to end.`)
    : refuseWith('not-voted', { player: id }, `${name} has no vote to take back.`);
}

export const voteRules = (): RulesFor<'voteToEnd' | 'withdrawVote'> => ({
  voteToEnd: {
    check: (view, { player }) => checkIn(view, player) ?? checkVote(view, player, true),
    play(game, { player }, context) {
      playerOf(game, player).votedToEnd = true;
      context.emit({ type: 'voted', player });
      carryOn(game, context);
    },
  },
  withdrawVote: {
    check: (view, { player }) => checkIn(view, player) ?? checkVote(view, player, false),
    play(game, { player }, context) {
      playerOf(game, player).votedToEnd = false;
      context.emit({ type: 'voteWithdrawn', player });
    },
  },
});
