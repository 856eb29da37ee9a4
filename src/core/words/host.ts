// The English for the host's controls, which the quiz and classic's `hostControls` share.

import { cleanName } from '../kit/players.js';
import type { PlayerEvent } from '../model/events.js';
import type { Move, PlayerId } from '../model/state.js';
import type { Terms } from './terms.js';

export const HOST_ENDING = 'The host ends the game.';

export const turnSkipped = ({ player }: PlayerEvent<'turnSkipped'>, t: Terms) =>
  `The host skips ${t.name(player)}’s turn.`;

export const hostMoves = {
  skipTurn: (_: Move, t: Terms) => `Skip ${t.name(t.view.current)}’s turn`,
  removePlayer: ({ target }: { target: PlayerId }, t: Terms) =>
    `Remove ${t.name(target)} from the game`,
  renamePlayer: ({ target, name }: { target: PlayerId; name: string }, t: Terms) =>
    `Rename ${t.name(target)} to ${cleanName(name)}`,
  endGame: 'End the game now',
};
