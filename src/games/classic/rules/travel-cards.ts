// The cards that move their drawer along the board. The square reached is settled like any other.

import { flawUnless } from '../../../core/kit/flaws.js';
import { wholeNumber } from '../../../core/model/shape.js';
import type { Flaw } from '../../../core/model/variant.js';
import type { CardRule, RentTerms } from '../model/game.js';
import { flawUnlessOnBoard, wrap } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import { MAX_LIST, money } from '../model/shapes.js';
import { advance } from '../turn/landing.js';
import { stepsToNext } from '../operations/movement.js';

interface Journey {
  /** Below zero for back. */
  readonly advance: number;
  readonly terms?: RentTerms;
}

type TravelCard<Drawn> = Omit<CardRule<Drawn>, 'play' | 'odds'> & {
  journey(card: Drawn, from: number, rules: ClassicRules): Journey;
};

/** The play and the odds both follow from the journey. */
function travelling<Drawn>({ journey, ...rule }: TravelCard<Drawn>): CardRule<Drawn> {
  return {
    ...rule,
    play(game, drawer, card, context) {
      const { advance: steps, terms } = journey(card, drawer.square, context.rules);
      return advance(game, drawer, steps, 'card', context, terms);
    },
    odds: journey,
  };
}

function stepsTo(kind: string, from: number, { board }: ClassicRules): number {
  return stepsToNext(from, board.length, (square) => board[square].kind === kind) ?? 0;
}

const toFields = () => ({ to: wholeNumber() });

function toFlaw({ to }: { to: number }, path: string, { board }: ClassicRules): Flaw | undefined {
  return flawUnless(to < board.length, `${path}.to`, 'is off the board');
}

export const advanceTo = /* @__PURE__ */ travelling<{ to: number }>({
  fields: toFields,
  journey: ({ to }, from, { board }) => ({ advance: wrap(to - from, board.length) }),
  flaw: toFlaw,
});

export const moveBackTo = /* @__PURE__ */ travelling<{ to: number }>({
  fields: toFields,
  journey: ({ to }, from, { board }) => ({ advance: 0 - wrap(from - to, board.length) }),
  flaw: toFlaw,
});

export const moveBack = /* @__PURE__ */ travelling<{ spaces: number }>({
  fields: () => ({ spaces: wholeNumber(1, MAX_LIST) }),
  journey: ({ spaces }) => ({ advance: -spaces }),
});

export const nearestStation = /* @__PURE__ */ travelling<{ rentMultiplier: number }>({
  fields: () => ({ rentMultiplier: wholeNumber(0, 1000) }),
  journey: ({ rentMultiplier }, from, rules) => ({
    advance: stepsTo('station', from, rules),
    terms: { rentMultiplier },
  }),
  flaw: (_, path, rules) => flawUnlessOnBoard('station', path, rules),
});

export const nearestUtility = /* @__PURE__ */ travelling<{ diceMultiplier: number }>({
  fields: () => ({ diceMultiplier: money() }),
  journey: ({ diceMultiplier }, from, rules) => ({
    advance: stepsTo('utility', from, rules),
    terms: { diceMultiplier },
  }),
  flaw: (_, path, rules) => flawUnlessOnBoard('utility', path, rules),
});
