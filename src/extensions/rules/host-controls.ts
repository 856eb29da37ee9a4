import type { PlayerEvent } from '../../core/model/events.js';
import { type HostMove, hostRule } from '../../core/play/host-controls.js';
import type { Extension } from '../../games/classic/extending/extension.js';

/** The types of {@link hostControls}. */
export interface HostControlsTypes {
  /** Its name. */
  name: 'hostControls';
  /** The host's moves. */
  move: HostMove;
  /** The host has skipped a player's turn. */
  event: PlayerEvent<'turnSkipped'>;
}

/**
 * Lets the host, player 0, skip a turn, remove or rename a player, or end the game so that the richest
 * player wins. The quiz has the same controls built in.
 */
export const hostControls: Extension<HostControlsTypes> = hostRule;
