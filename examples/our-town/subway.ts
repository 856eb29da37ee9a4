// A subway square: for a fare, ride to the other end of the line.
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';

const line = { to: v.pipe(v.number(), v.integer()), fare: v.pipe(v.number(), v.integer()) };

export const subway = defineExtension<{
  name: 'subway';
  site: { kind: 'subway'; to: number; fare: number };
  phase: { type: 'platform'; player: number; to: number; fare: number };
  move: { type: 'stayOff' | 'ride' };
  reason: 'fare';
}>({
  name: 'subway',
  version: 1,
  squares: {
    subway: {
      shape: v.strictObject(line),
      validate: ({ to }, { board }) => (board[to] ? undefined : 'leads off the board'),
      land: (game, player, { to, fare }) => game.ask({ type: 'platform', player, to, fare }),
    },
  },
  phases: {
    platform: {
      shape: v.strictObject({ player: v.number(), ...line }),
      awaiting: ({ player }) => [player],
    },
  },
  moves: {
    stayOff: { during: 'platform', play() {} },
    ride: {
      during: 'platform',
      play(game, { player }, { to, fare }) {
        game.charge(player, 0, fare, 'fare');
        game.place(player, to);
      },
    },
  },
});
