import * as v from 'valibot';
import { noSuchPlayer } from '../kit/players.js';
import type { PlayerEvent } from '../model/events.js';
import { text, wholeNumber } from '../model/shape.js';
import type { Move, PlayerId } from '../model/state.js';
import type { Game, Reader, Rule } from '../rules/game.js';
import { checkIn } from '../rules/refusals.js';
import { HOST_ENDING, hostMoves, turnSkipped } from '../words/host.js';
import { endTurnLater } from './turns.js';

/** The host takes a player out of the game. */
export interface RemovePlayerMove extends Move<'removePlayer'> {
  /** Who leaves. */
  readonly target: PlayerId;
}

/** The host gives a player a new name. */
export interface RenamePlayerMove extends Move<'renamePlayer'> {
  /** Whose name it is. */
  readonly target: PlayerId;
  /** Up to 100 characters. */
  readonly name: string;
}

/** The host's moves in the quiz, and in classic with `hostControls`. */
export type HostMove = Move<'skipTurn'> | RemovePlayerMove | RenamePlayerMove | Move<'endGame'>;

export function checkTarget(game: Reader, { target }: Move & { target: PlayerId }) {
  return game.view.players[target - 1]
    ? checkIn(game, target)
    : noSuchPlayer(target, 'move.target');
}

export function skipTurn(game: Game): void {
  const skipped: PlayerEvent<'turnSkipped'> = { type: 'turnSkipped', player: game.view.current };
  game.now.emit(skipped);
  endTurnLater(game, skipped.player);
}

/** The host can skip a turn, remove or rename a player, and end the game. */
export const hostRule = {
  name: 'hostControls',
  version: 1,
  keepsOdds: true,
  moves: {
    // A turn cannot be skipped in the middle of business, or that would be a way out of a debt.
    skipTurn: { by: 'host', during: 'rest', play: skipTurn },
    removePlayer: {
      by: 'host',
      during: 'any',
      shape: v.strictObject({ target: wholeNumber() }),
      check: checkTarget,
      play: (game: Game, { target }: RemovePlayerMove) => game.removePlayer(target),
      examples: ({ view }: Reader, player: PlayerId): RemovePlayerMove[] =>
        view.players.map(({ id }) => ({ type: 'removePlayer', player, target: id })),
    },
    renamePlayer: {
      by: 'host',
      during: 'any',
      shape: v.strictObject({ target: wholeNumber(), name: text() }),
      check: checkTarget,
      play: (game: Game, { target, name }: RenamePlayerMove) => game.renamePlayer(target, name),
    },
    endGame: { by: 'host', during: 'any', play: (game: Game) => game.endGame('host') },
  },
  words: { events: { turnSkipped }, moves: hostMoves, endings: { host: HOST_ENDING } },
} as const satisfies Rule;
