import * as v from 'valibot';
import { flawUnless } from '../../core/kit/flaws.js';
import { listOf, wholeNumber } from '../../core/model/shape.js';
import type { PlayerId } from '../../core/model/state.js';
import type { Extension } from '../../games/classic/extending/extension.js';
import { extensionProblem } from '../problems.js';

/** The types of {@link teams}. */
export interface TeamsTypes {
  /** Its name. */
  name: 'teams';
  /** Its settings. */
  options: {
    /** The players of each side. Every player is on exactly one. The default is `[[1, 3], [2, 4]]`. */
    sides: readonly (readonly PlayerId[])[];
  };
}

const MAX_PLAYERS = 12;
const SIDES = 'extensions.teams.sides';

function optionsShape() {
  const sides = listOf(listOf(wholeNumber(1), 1, MAX_PLAYERS), 2, MAX_PLAYERS);
  // biome-ignore format: the sides read best on one line
  return v.strictObject({ sides: v.optional(sides, [[1, 3], [2, 4]]) });
}

/**
 * Players win or lose together. Partners owe each other no rent, but each keeps their own cash and
 * deeds. The game takes exactly the players that `sides` lists, and `sideOf` numbers the sides from 1.
 *
 * @example
 * ```ts
 * import { createEngine } from 'board-rules';
 * import { extendClassic, teams } from 'board-rules/extensions';
 *
 * const rules = { extensions: { teams: { sides: [[1, 3], [2, 4]] } } };
 * const pairs = extendClassic({ name: 'pairs', extensions: [teams], rules });
 * createEngine([pairs]).createGame({ variant: 'pairs', players: 4 });
 * ```
 */
export const teams: Extension<TeamsTypes> = {
  name: 'teams',
  version: 1,
  options: /* @__PURE__ */ optionsShape(),
  validateRules({ extensions, maxPlayers }) {
    const listed = extensions.teams.sides.flat().sort((a, b) => a - b);
    const limit = listed.length;
    return (
      flawUnless(
        listed.every((player, at) => player === at + 1),
        SIDES,
        extensionProblem('bad-sides'),
        { limit },
      ) ?? flawUnless(limit <= maxPlayers, SIDES, extensionProblem('past-max-players'))
    );
  },
  seats(_, { extensions }) {
    const { length } = extensions.teams.sides.flat();
    return { min: length, max: length, setBy: `rules.${SIDES}` };
  },
  sideOf: (_, { player }, { options }) =>
    1 + options.sides.findIndex((side) => side.includes(player)),
  words: { endings: { 'last-player': 'Only one side has players left.' } },
  translations: { es: { endings: { 'last-player': 'Solo queda un equipo en juego.' } } },
};
