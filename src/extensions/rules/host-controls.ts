import * as v from 'valibot';
import { noSuchPlayer } from '../../core/kit/players.js';
import { text, wholeNumber } from '../../core/model/shape.js';
import type { Move, PlayerId } from '../../core/model/state.js';
import { checkIn } from '../../games/classic/operations/checks.js';
import type { PlayerEvent } from '../../games/classic/model/events.js';
import type { Extension } from '../../games/classic/extending/extension.js';
import type { GameReader } from '../model/game.js';

/** The host takes a player out of the game, as if they had resigned. */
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

/** The types of {@link hostControls}. */
export interface HostControlsTypes {
  /** Its name. */
  name: 'hostControls';
  /** The host's moves. */
  move: Move<'endGame'> | Move<'skipTurn'> | RemovePlayerMove | RenamePlayerMove;
  /** The host has skipped a player's turn. */
  event: PlayerEvent<'turnSkipped'>;
}

function checkTarget(
  { view }: GameReader<HostControlsTypes>,
  { target }: Record<'target', PlayerId>,
) {
  return view.players[target - 1] ? checkIn(view, target) : noSuchPlayer(target, 'move.target');
}

function defineHostControls(): Extension<HostControlsTypes> {
  const target = wholeNumber();
  return {
    name: 'hostControls',
    version: 1,
    keepsOdds: true,
    moves: {
      skipTurn: {
        by: 'host',
        // Not in the middle of business, or it would be a way out of a debt.
        during: 'rest',
        play(game) {
          game.emit({ type: 'turnSkipped', player: game.view.current });
          game.endTurn();
        },
      },
      removePlayer: {
        by: 'host',
        during: 'any',
        shape: v.strictObject({ target }),
        check: checkTarget,
        play: (game, move) => game.removePlayer(move.target),
        examples: ({ view }, player) =>
          view.players.map(({ id }) => ({ type: 'removePlayer', player, target: id })),
      },
      renamePlayer: {
        by: 'host',
        during: 'any',
        shape: v.strictObject({ target, name: text() }),
        check: checkTarget,
        play: (game, move) => game.renamePlayer(move.target, move.name),
      },
      endGame: { by: 'host', during: 'any', play: (game) => game.endGame('host') },
    },
    words: {
      events: { turnSkipped: ({ player }, t) => `The host skips ${t.name(player)}’s turn.` },
      moves: {
        skipTurn: (_, t) => `Skip ${t.name(t.view.current)}’s turn`,
        removePlayer: ({ target }, t) => `Remove ${t.name(target)} from the game`,
        renamePlayer: ({ target, name }, t) => `Rename ${t.name(target)} to ${name}`,
        endGame: 'End the game now',
      },
      endings: { host: 'The host ends the game.' },
    },
  };
}

/** Lets the host, player 0, skip a turn, remove or rename a player, or end the game for the richest to win. */
export const hostControls: Extension<HostControlsTypes> = /* @__PURE__ */ defineHostControls();
