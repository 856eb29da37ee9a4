import { createRequire } from 'node:module';
import type { RuleError } from 'board-rules';
import { type Match, withRefusals } from 'board-rules/boardgame-io';
import type { Game } from 'boardgame.io';
import type * as Frontend from 'boardgame.io/client';
import type * as Transports from 'boardgame.io/multiplayer';

// Under a bundler, these are plain imports.
const require = createRequire(import.meta.url);
const { Client, LobbyClient }: typeof Frontend = require('boardgame.io/client');
const { SocketIO }: typeof Transports = require('boardgame.io/multiplayer');

/** Opens a match, and takes its seats in order: the host's first, then one for each name. */
export async function openMatch(
  server: string,
  gameName: string,
  names: readonly string[],
  hostSecret = '',
) {
  const lobby = new LobbyClient({ server });
  const asHost = { headers: { 'host-secret': hostSecret } };
  const { matchID } = await lobby.createMatch(gameName, { numPlayers: names.length + 1 }, asHost);
  const tickets = [];
  for (const [at, playerName] of ['Host', ...names].entries()) {
    const seat = await lobby.joinMatch(gameName, matchID, { playerName }, at === 0 ? asHost : {});
    tickets.push({ matchID, playerID: seat.playerID, credentials: seat.playerCredentials });
  }
  return tickets;
}

/** Connects as one seat, or as a spectator given only a `matchID`. */
export async function connect<View>(
  server: string,
  game: Game<Match<View>>,
  ticket: { matchID: string; playerID?: string; credentials?: string },
  onRefusal = (error: RuleError) => console.log(error.message),
) {
  const multiplayer = withRefusals(SocketIO({ server }), onRefusal);
  const client = Client({ game, multiplayer, debug: false, ...ticket });
  const waiting: (() => void)[] = [];
  const nextChange = () => new Promise<void>((resolve) => waiting.push(resolve));
  client.subscribe(() => {
    for (const wake of waiting.splice(0)) wake();
  });
  client.start();
  while (!client.getState()) await nextChange();

  /** This seat's view, once the game has started and `ready` holds. */
  async function view(ready: (view: View) => boolean = () => true): Promise<View> {
    for (;;) {
      const seen = client.getState()?.G.game;
      if (seen && ready(seen)) return seen;
      await nextChange();
    }
  }
  return { client, view };
}
