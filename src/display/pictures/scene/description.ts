import type { PlayerId } from '../../../core/model/state.js';
import type { Scene, ScenePlayer, SceneSquare } from './scene.js';

const present = (facts: readonly (string | false | undefined)[]): string[] =>
  facts.flatMap((fact) => fact || []);

/** A player's status, and the square that they are on. */
export function statusOf(
  player: ScenePlayer,
  { squares, current, winners, words }: Scene,
): string[] {
  const { status } = words;
  if (player.out) return [status.out];
  return present([
    winners.includes(player.id) && status.winner,
    player.id === current && status.current,
    player.inJail ? status.inJail : squares[player.square]?.name,
  ]);
}

export function describeSquare(square: SceneSquare, { players, words }: Scene): string {
  const { name, caption, owner, houses = 0, hotel, building, marks = [], blockedBy } = square;
  const naming = (id: PlayerId | undefined, phrase: (name: string) => string) =>
    players.filter((player) => player.id === id).map((player) => phrase(player.name));
  return words.sentence(
    name,
    present([
      caption,
      ...naming(owner, words.ownedBy),
      houses > 0 && words.houses(houses),
      hotel && words.hotel,
      building,
      ...naming(blockedBy, words.blockedBy),
      ...marks,
    ]),
  );
}

/** The text alternative: every player, and then the squares that play has changed. */
export function describeScene(scene: Scene): string {
  const { heading, players, squares, words } = scene;
  return [
    words.sentence(heading, []),
    ...players.map((player) =>
      words.sentence(player.name, present([player.amount, ...statusOf(player, scene)])),
    ),
    ...squares
      .filter(
        ({ owner, blockedBy, solved, marks }) =>
          owner || blockedBy || marks?.length || solved?.includes(true),
      )
      .map((square) => describeSquare(square, scene)),
  ].join(' ');
}
