// Our town: London's board with a subway, a new card, and three house rules.
import { parseRules, unwrap } from 'board-rules';
import { extendClassic } from 'board-rules/extensions';
import { townExtensions } from './words.js';

const { board, decks } = unwrap(parseRules('classic', {}));
const station = (name: string, to: number) => ({ kind: 'subway' as const, name, to, fare: 30 });
const stations = new Map([
  [2, station('South Subway', 22)],
  [22, station('North Subway', 2)],
]);

export const townRules = {
  board: board.map((site, square) => stations.get(square) ?? site),
  decks: { chance: [...decks.chance, { type: 'swapPlaces' } as const] },
};

export const ourTown = extendClassic({
  name: 'ourTown',
  extensions: townExtensions,
  rules: townRules,
});
