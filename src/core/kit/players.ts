import { BoardRulesError, type RuleError, refuseWith } from '../model/errors.js';
import type { GameView, Player, PlayerId, Standing } from '../model/state.js';

/**
 * Finds a player in a state, a view or a draft.
 *
 * @throws `unknown-player` if there is no such player.
 * @example
 * ```ts
 * import { createGame, playerOf } from 'board-rules';
 *
 * playerOf(createGame({ variant: 'starter' }), 1).cash; // 1500
 * ```
 */
export function playerOf<Seated extends Player>(
  game: Readonly<Record<'players', readonly Seated[]>>,
  id: PlayerId,
): Seated {
  const player = game.players[id - 1];
  if (player === undefined) throw new BoardRulesError(noSuchPlayer(id));
  return player;
}

/** Line breaks, tabs and the other control characters, which include the escape character. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;

/** These change the direction of the text after the name too. The plain direction marks do not. */
const DIRECTION_OVERRIDES = /[\u202A-\u202E\u2066-\u2069]/g;

/**
 * Removes from a new name the characters that could forge a line or garble a sentence. A control
 * character between two words becomes a space.
 */
export function cleanName(name: string): string {
  return name.replace(DIRECTION_OVERRIDES, '').split(CONTROLS).filter(Boolean).join(' ');
}

export function noSuchPlayer(id: unknown, path?: string): RuleError<'unknown-player'> {
  return refuseWith(
    'unknown-player',
    { player: id },
    `There is no player ${id} in this game.`,
    path,
  );
}

/** Refuses a player whose turn it is not. */
export function checkTurn(
  view: GameView,
  player: PlayerId,
): RuleError<'not-your-turn'> | undefined {
  if (player === view.current) return undefined;
  return refuseWith(
    'not-your-turn',
    { player: view.current, awaitedFor: 'turn' },
    `It is ${playerOf(view, view.current).name}’s turn.`,
  );
}

/** Ranks players by score, the highest first. `tierOf` comes before score: those out rank last. */
export function rankPlayers<Seated extends Player>(
  players: readonly Seated[],
  scoreOf: (player: Seated) => number,
  tierOf: (player: Seated) => number = () => 0,
): Standing[] {
  const rows = players.map((player) => ({ player, score: scoreOf(player), tier: tierOf(player) }));
  return rows
    .map(({ player, score, tier }) => {
      const ahead = rows.filter((row) => (row.tier === tier ? row.score > score : row.tier > tier));
      return { player: player.id, name: player.name, rank: ahead.length + 1, score };
    })
    .sort((a, b) => a.rank - b.rank);
}

/** The players who rank first. */
export function leadersOf(standings: readonly Standing[]): PlayerId[] {
  return standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
}
