// What `toBoardgameIo` and `guardServer` tell each other about a game.
import { isRecord } from '../core/model/json.js';

/** The policy travels in a boardgame.io plugin of this name, so it survives a spread of the game. */
export const PLUGIN_NAME = 'board-rules';

export interface Policy {
  /** Whether the server's rules hold questions, whose keys any host could read. */
  readonly hasBank: boolean;
  readonly listed: boolean;
  readonly spectators: boolean;
  /** Whether the game runs in one process, and so needs no guard. */
  readonly local: boolean;
  /** `guardServer` sets this. */
  guarded: boolean;
}

const isOurPlugin = (plugin: unknown): plugin is { policy: Policy } =>
  isRecord(plugin) && plugin.name === PLUGIN_NAME;

/** A game has a policy only if `toBoardgameIo` made it. */
export function policyOf(game: { readonly plugins?: readonly unknown[] }): Policy | undefined {
  return game.plugins?.find(isOurPlugin)?.policy;
}
