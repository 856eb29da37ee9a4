import * as v from 'valibot';
import { flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import type { PlayerId } from '../../../core/model/state.js';
import { problem } from '../../../core/words/problems.js';
import type { ClassicRule, Game, RentTerms } from '../model/game.js';
import { flawUnlessOnBoard, wrap } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import { MAX_LIST, money } from '../model/shapes.js';
import { advance, stepsToNext } from '../operations/movement.js';

interface Journey {
  /** Below zero for a move back. */
  readonly advance: number;
  readonly terms?: RentTerms;
}

/** What the card does and its odds both follow from its journey. */
function travelling<Card>(journey: (card: Card, from: number, rules: ClassicRules) => Journey) {
  return {
    odds: journey,
    play(game: Game, player: PlayerId, card: Card) {
      const { advance: steps, terms } = journey(
        card,
        playerOf(game.view, player).square,
        game.rules,
      );
      advance(game, player, steps, 'card', terms);
    },
  };
}

function stepsTo(kind: string, from: number, { board }: ClassicRules): number {
  return stepsToNext(from, board.length, (square) => board[square].kind === kind) ?? 0;
}

const toSquare = {
  shape: v.strictObject({ to: wholeNumber() }),
  validate: ({ to }: { to: number }, { board }: ClassicRules) =>
    flawUnless(to < board.length, 'to', problem('off-board')),
};

/** The cards that move a player along the board. The square reached is settled like any other. */
export const travelCards: ClassicRule = {
  name: 'travelCards',
  version: 1,
  cards: {
    advanceTo: {
      ...toSquare,
      ...travelling<{ to: number }>(({ to }, from, { board }) => ({
        advance: wrap(to - from, board.length),
      })),
    },
    moveBackTo: {
      ...toSquare,
      ...travelling<{ to: number }>(({ to }, from, { board }) => ({
        advance: 0 - wrap(from - to, board.length),
      })),
    },
    moveBack: {
      shape: v.strictObject({ spaces: wholeNumber(1, MAX_LIST) }),
      ...travelling<{ spaces: number }>(({ spaces }) => ({ advance: -spaces })),
    },
    nearestStation: {
      shape: v.strictObject({ rentMultiplier: wholeNumber(0, 1000) }),
      validate: (_, rules) => flawUnlessOnBoard('station', rules),
      ...travelling<{ rentMultiplier: number }>(({ rentMultiplier }, from, rules) => ({
        advance: stepsTo('station', from, rules),
        terms: { rentMultiplier },
      })),
    },
    nearestUtility: {
      shape: v.strictObject({ diceMultiplier: money() }),
      validate: (_, rules) => flawUnlessOnBoard('utility', rules),
      ...travelling<{ diceMultiplier: number }>(({ diceMultiplier }, from, rules) => ({
        advance: stepsTo('utility', from, rules),
        terms: { diceMultiplier },
      })),
    },
  },
};
