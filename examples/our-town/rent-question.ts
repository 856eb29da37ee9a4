// Before paying rent, the visitor is asked a product. The right answer halves the rent.
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';

const n = v.number();
const question = v.strictObject({ player: n, owner: n, square: n, rent: n, a: n, b: n });

export const rentQuestion = defineExtension<{
  name: 'rentQuestion';
  phase: { type: 'question' } & v.InferOutput<typeof question>;
  move: { type: 'answer'; product: number };
  event: { type: 'questionMarked'; player: number; a: number; b: number; right: boolean };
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
      // The right answer's place in the list varies. The bots always give the first one.
      answers: (_, { a, b }, player) =>
        [0, 1, 2].map((place) => ({
          type: 'answer',
          player,
          product: a * b + (place - ((a + b) % 3)) * Math.min(a, b),
        })),
    },
  },
  moves: {
    answer: {
      during: 'question',
      shape: v.strictObject({ product: n }),
      play(game, { player, product }, { owner, square, rent, a, b }) {
        const right = product === a * b;
        game.emit({ type: 'questionMarked', player, a, b, right });
        game.charge(player, owner, right ? Math.ceil(rent / 2) : rent, 'rent', square);
      },
    },
  },
});
