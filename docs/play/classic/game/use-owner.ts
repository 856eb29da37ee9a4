import type { PlayerId } from 'board-rules';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isPerson, type Match } from './match.js';

/**
 * Whose deeds are shown: the awaited person's, or else those of the first who is still in. A look
 * at another's lasts until the next person is awaited, so their buttons never pass for one's own.
 */
export function useOwner(match: Match) {
  const game = match.history.present;
  const firstPerson = (players: readonly PlayerId[]) => players.find((id) => isPerson(match, id));
  const awaited = firstPerson(match.engine.awaiting(game));
  const playing = game.players.filter(({ bankrupt }) => !bankrupt).map(({ id }) => id);
  const [chosen, choose] = useState<PlayerId>();
  useLayoutEffect(() => choose(undefined), [awaited]);
  return { owner: chosen ?? awaited ?? firstPerson(playing) ?? game.current, choose };
}
