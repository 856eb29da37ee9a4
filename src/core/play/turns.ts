import { playerOf } from '../kit/players.js';
import { opensRound, seatAfter } from '../kit/turns.js';
import type { PlayerId, Tagged } from '../model/state.js';
import type { Game } from '../rules/game.js';
import type { NextTurnStep, PassTurnStep } from '../rules/state.js';

/** Puts a step under everything that is on the agenda, so that it is taken last. */
export function deferToLast<Step extends Tagged>({ now }: Game, step: Step): void {
  now.state.agenda.unshift(step);
  for (const action of now.state.hidden.actions ?? []) action.depth++;
}

const isPassTurn = (step: Tagged): step is PassTurnStep => step.type === 'passTurn';

/** Ends a player's turn after everything that is on the agenda. */
export function endTurnLater(game: Game, player: PlayerId): void {
  const isDeferred = game.view.agenda.some((step) => isPassTurn(step) && step.player === player);
  if (!isDeferred) deferToLast(game, { type: 'passTurn', player });
}

/** Stops the agenda. The game ends with this move, unless an extension's `outcome` says otherwise. */
export function proposeEnding(game: Game, reason: string, winners?: readonly PlayerId[]): void {
  game.now.progress.ending ??= { reason, winners };
}

function firstInFrom({ view, rulebook }: Game, player: PlayerId): PlayerId {
  const { length } = view.players;
  let next = player;
  for (let left = length; left > 1 && !rulebook.base.isIn(view, next); left--) {
    next = seatAfter(next, length);
  }
  return next;
}

/** Starts the current player's turn, unless they must miss it. */
export function startTurn(game: Game): void {
  const { current: player, turnsToMiss } = game.now.state;
  if (turnsToMiss?.includes(player)) {
    turnsToMiss.splice(turnsToMiss.indexOf(player), 1);
    const missed = { type: 'turnMissed', player };
    game.now.emit(missed);
    endTurnLater(game, player);
  } else {
    game.rulebook.hooks.onTurnStarted?.(game, player);
  }
}

export function takeNextTurn(game: Game, player: PlayerId, isNewRound: boolean): void {
  const { state } = game.now;
  const after = state.current;
  if (isNewRound) state.round++;
  if (isNewRound && state.turnsTaken) state.turnsTaken = [];
  state.current = firstInFrom(game, player);
  game.rulebook.base.resetTurn(game, after);
  startTurn(game);
}

/** In an order that an extension chooses, a round ends when the turn returns to an earlier player. */
function returnsToEarlierPlayer(game: Game, next: PlayerId): boolean {
  const { state } = game.now;
  const { current, players, firstPlayer = 1 } = state;
  const earlier = () =>
    players
      .map(({ id }) => id)
      .filter((id) => opensRound(current, id, players.length, firstPlayer));
  state.turnsTaken = [...new Set([...(state.turnsTaken ?? earlier()), current])];
  const isAlone = firstInFrom(game, seatAfter(current, players.length)) === current;
  return isAlone || (next !== current && state.turnsTaken.includes(next));
}

/** Ends the current turn, and starts the next unless the game is due to end. */
export function passTurn(game: Game): void {
  const { view, rules, rulebook, now } = game;
  const { current, players, firstPlayer = 1 } = view;
  const ended = { type: 'turnEnded', player: current, square: playerOf(view, current).square };
  now.emit(ended);

  const { nextPlayer } = rulebook.hooks;
  const usual = firstInFrom(game, seatAfter(current, players.length));
  const next = nextPlayer ? firstInFrom(game, nextPlayer(usual, { after: current }, game)) : usual;
  const isNewRound = nextPlayer
    ? returnsToEarlierPlayer(game, next)
    : opensRound(current, next, players.length, firstPlayer);
  const isPastLimit = isNewRound && rules.maxRounds !== null && view.round >= rules.maxRounds;
  const reason = rulebook.base.dueEnding?.(game) ?? (isPastLimit ? 'max-rounds' : undefined);
  if (reason) {
    const step: NextTurnStep = { type: 'nextTurn', player: next, opensRound: isNewRound };
    now.defer(step);
    proposeEnding(game, reason);
  } else {
    takeNextTurn(game, next, isNewRound);
  }
}
