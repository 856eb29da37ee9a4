// A player offers a rival a pact. Once it is agreed, neither pays the other rent.
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';

const pact = (one: number, other: number) => [one, other].sort().join('+');

export const immunity = defineExtension<{
  name: 'immunity';
  data: string[];
  phase: { type: 'pact'; player: number; to: number };
  move: { type: 'offerPact'; to: number } | { type: 'refusePact' | 'agreePact' };
  event: { type: 'pactAnswered'; player: number; from: number; agreed: boolean };
  code: 'no-pact';
}>({
  name: 'immunity',
  version: 1,
  data: { shape: v.array(v.string()), initial: () => [] },
  rent: (amount, { owner, visitor }, { data }) =>
    data.includes(pact(owner, visitor)) ? 0 : amount,
  phases: {
    pact: { shape: v.object({ player: v.number(), to: v.number() }), awaiting: ({ to }) => [to] },
  },
  moves: {
    offerPact: {
      during: 'rest',
      shape: v.strictObject({ to: v.number() }),
      check({ view, data }, { player, to }) {
        const isRival = to !== player && view.players[to - 1]?.bankrupt === false;
        return isRival && !data.includes(pact(player, to)) ? undefined : 'no-pact';
      },
      play: (game, { player, to }) => game.ask({ type: 'pact', player, to }),
      examples: ({ view }, player) =>
        view.players.map(({ id }) => ({ type: 'offerPact', player, to: id })),
    },
    refusePact: {
      during: 'pact',
      play: (game, _, { player, to }) =>
        game.emit({ type: 'pactAnswered', player: to, from: player, agreed: false }),
    },
    agreePact: {
      during: 'pact',
      play(game, _, { player, to }) {
        game.data.push(pact(player, to));
        game.emit({ type: 'pactAnswered', player: to, from: player, agreed: true });
      },
    },
  },
});
