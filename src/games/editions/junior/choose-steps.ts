import type { PlayerId } from 'board-rules/classic';
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';
import { bestFirst, squaresAhead, wholeNumber } from '../board.js';
import { appealOf } from './appeal.js';
import { checkDrawingEnds } from './drawing.js';

/** The player moves forward by 1 to `most` squares. With `mayDraw`, they may draw again instead. */
export interface ChooseStepsCard {
  type: 'chooseSteps';
  most: number;
  mayDraw: boolean;
}

const fields = { most: v.pipe(wholeNumber(1), v.maxValue(100)), mayDraw: v.boolean() };

const stepMoves = (player: PlayerId, most: number) =>
  Array.from(
    { length: most },
    (_, at) => ({ type: 'moveForward', player, steps: at + 1 }) as const,
  );

/** The Chance cards that let the player choose how far to move. */
export const chooseSteps = defineExtension<{
  name: 'chooseSteps';
  card: ChooseStepsCard;
  phase: { type: 'chooseSteps'; player: PlayerId; most: number; mayDraw: boolean };
  move: { type: 'moveForward'; steps: number } | { type: 'drawAgain' };
  code: 'too-far' | 'must-move';
}>({
  name: 'chooseSteps',
  version: 1,
  cards: {
    chooseSteps: {
      shape: v.strictObject(fields),
      validate: ({ mayDraw }, rules) =>
        mayDraw ? checkDrawingEnds(rules.decks.chance) : undefined,
      play: ({ now }, player, { most, mayDraw }) =>
        now.ask({ type: 'chooseSteps', player, most, mayDraw }),
    },
  },
  phases: { chooseSteps: { shape: v.strictObject({ player: wholeNumber(1), ...fields }) } },
  moves: {
    moveForward: {
      during: 'chooseSteps',
      shape: v.strictObject({ steps: wholeNumber(1) }),
      check: (_, { steps }, { most }) => (steps > most ? 'too-far' : undefined),
      play: ({ now }, { player, steps }) => now.advance(player, steps, 'card'),
      examples: ({ view: { phase } }, player) =>
        phase.type === 'chooseSteps' ? stepMoves(player, phase.most) : [],
    },
    drawAgain: {
      during: 'chooseSteps',
      check: (_, __, { mayDraw }) => (mayDraw ? undefined : 'must-move'),
      play: ({ now }, { player }) => now.drawCard(player, 'chance'),
    },
  },
  advise(view, player, game) {
    const { phase } = view;
    if (phase.type !== 'chooseSteps') return [];
    const appeals = squaresAhead(view, player, phase.most).map((square) =>
      appealOf(game, player, square, 'usual'),
    );
    // Most cards are good news, so a new card is better than any loss.
    const draws = phase.mayDraw && Math.max(...appeals) < 0;
    if (draws) return [{ type: 'drawAgain', player }];
    return bestFirst(stepMoves(player, phase.most), ({ steps }) => appeals[steps - 1]);
  },
  words: {
    cards: {
      chooseSteps: ({ most, mayDraw }) =>
        `Move forward by ${most > 1 ? `1 to ${most} squares, as you choose` : '1 square'}${mayDraw ? ', or draw again' : ''}.`,
    },
    phases: {
      chooseSteps: ({ player, mayDraw }, t) =>
        `${t.name(player)} must ${mayDraw ? 'move forward or draw again' : 'choose how far to move'}.`,
    },
    moves: {
      moveForward: ({ player, steps }, t) =>
        `Move ${steps} to ${t.square(squaresAhead(t.view, player, steps)[steps - 1])}`,
      drawAgain: 'Draw again',
    },
    errors: {
      'too-far': 'The card does not let you move that far.',
      'must-move': 'This card does not let you draw again.',
    },
  },
  translations: {
    es: {
      cards: {
        chooseSteps: ({ most, mayDraw }) =>
          `Avanza ${most > 1 ? `de 1 a ${most} casillas, como prefieras` : '1 casilla'}${mayDraw ? ' o roba otra carta' : ''}.`,
      },
      phases: {
        chooseSteps: ({ player, mayDraw }, t) =>
          `${t.name(player)} debe ${mayDraw ? 'avanzar o robar otra carta' : 'elegir cuánto avanza'}.`,
      },
      moves: {
        moveForward: ({ player, steps }, t) =>
          `Avanzar ${steps} hasta ${t.square(squaresAhead(t.view, player, steps)[steps - 1])}`,
        drawAgain: 'Robar otra carta',
      },
      errors: {
        'too-far': 'La carta no permite avanzar tanto.',
        'must-move': 'Esta carta no permite robar otra.',
      },
    },
  },
});
