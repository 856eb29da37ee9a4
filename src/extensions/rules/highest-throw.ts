import type { PlayerEvent } from '../../core/model/events.js';
import type { PlayerId } from '../../core/model/state.js';
import type { Extension, Game } from '../../games/classic/extending/extension.js';
import { totalOf } from '../../games/classic/operations/dice.js';
import { isIn } from '../../games/classic/operations/holdings.js';

/** The types of {@link highestThrowStarts}. */
export interface HighestThrowTypes {
  /** Its name. */
  name: 'highestThrowStarts';
  /** A player's throw for the start. */
  event: PlayerEvent<'threwToStart', { dice: readonly number[] }>;
}

/** Those who tie for the highest throw again. */
function highestOf(game: Game<HighestThrowTypes>, players: readonly PlayerId[]): PlayerId {
  if (players.length === 1) return players[0];
  const { count, sides } = game.view.rules.dice;
  const totals = players.map((player) => {
    const dice = Array.from({ length: count }, () => 1 + game.random(sides));
    game.emit({ type: 'threwToStart', player, dice });
    return totalOf(dice);
  });
  return highestOf(
    game,
    players.filter((_, at) => totals[at] === Math.max(...totals)),
  );
}

/**
 * Everyone throws the dice, and the highest starts each round. A position that says whose turn it
 * is has no such throw.
 */
export const highestThrowStarts: Extension<HighestThrowTypes> = {
  name: 'highestThrowStarts',
  version: 1,
  keepsOdds: true,
  onGameStarted(game, { current }) {
    const players = game.view.players.filter(isIn).map(({ id }) => id);
    if (current === undefined) game.startWith(highestOf(game, players));
  },
  words: {
    events: {
      threwToStart: ({ player, dice }, t) =>
        `${t.name(player)} throws ${t.list(dice)} for the start.`,
    },
  },
};
