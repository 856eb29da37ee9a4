// Before paying rent, the visitor is asked a product. The right answer halves the rent.
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';

const n = v.number();
const question = v.strictObject({ player: n, owner: n, square: n, rent: n, a: n, b: n });

export const rentQuestion = defineExtension<{
  name: 'rentQuestion';
  phase: { type: 'question' } & v.InferOutput<typeof question>;
  move: { type: 'answer'; product: number };
}>({
  name: 'rentQuestion',
  version: 1,
  interceptCharge(game, { debtor: player, creditor: owner, amount: rent, reason, square }) {
    if (reason !== 'rent' || square === null) return false;
    const [a, b] = [2 + game.random(11), 2 + game.random(11)];
    game.ask({ type: 'question', player, owner, square, rent, a, b });
    return true;
  },
  phases: {
    question: {
      shape: question,
      awaiting: ({ player }) => [player],
      // A guess comes first, and it is what the bots say.
      answers: (_, { a, b }, player) =>
        [a * b - a, a * b, a * b + b].map((product) => ({ type: 'answer', player, product })),
    },
  },
  moves: {
    answer: {
      during: 'question',
      shape: v.strictObject({ product: n }),
      play(game, { player, product }, { owner, square, rent, a, b }) {
        game.charge(player, owner, product === a * b ? Math.ceil(rent / 2) : rent, 'rent', square);
      },
    },
  },
});
