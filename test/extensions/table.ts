import { extendClassic } from 'board-rules/extensions';
import * as v from 'valibot';
import { tableFor } from '../classic/table.js';

export * from '../classic/table.js';

export const tableWith = (...extensions) =>
  tableFor(
    extendClassic({
      name: 'town',
      extensions: extensions.map((own, at) => ({ name: `rule${at}`, version: 1, ...own })),
    }),
  );

/** Anyone can do anything at any time, by listing actions as `['grant', 1, 50, 'gift']`. */
export const script = {
  name: 'script',
  version: 1,
  phases: {
    choice: { shape: v.strictObject({ player: v.number() }), awaiting: ({ player }) => [player] },
  },
  moves: {
    choose: { during: 'choice', play() {} },
    does: {
      during: 'any',
      shape: v.strictObject({ actions: v.array(v.array(v.unknown())) }),
      play(game, { actions }) {
        for (const [name, ...values] of actions) game[name](...values);
      },
    },
  },
};

export const does = (...actions) => ({ type: 'does', player: 1, actions });
export const squaresOf = (game) => game.players.map(({ square }) => square);
export const typesOf = (list) => list.map(({ type }) => type);

export function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
}
