// The older deck's card that offers a choice.

import { flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK } from '../../../core/model/state.js';
import { checkVisitor } from '../operations/checks.js';
import { charge, owed } from '../operations/charges.js';
import type { Money } from '../model/board.js';
import type { CardRule, PhaseRule, RuleOf } from '../model/game.js';
import type { PayOrDrawPhase } from '../model/phases.js';
import { money } from '../model/shapes.js';
import { awaitVisitor, phaseOf, putTo, visitorField, visitorIn } from '../turn/phase.js';
import { takeCard } from '../operations/decks.js';

export const payOrDrawChance: CardRule<{ amount: Money }> = {
  fields: () => ({ amount: money() }),
  play: (game, { id }, { amount }) => putTo(game, id, { type: 'payOrDraw', amount }),
  flaw: (_, path, { decks }) =>
    flawUnless(decks.chance.length > 0, path, 'needs a Chance card to draw'),
  draws: 'chance',
};

export const payOrDrawPhase: PhaseRule<PayOrDrawPhase> = {
  fields: () => ({ amount: wholeNumber(), ...visitorField() }),
  awaiting: awaitVisitor,
  answers: (_view, _phase, player) => [
    { type: 'payCard', player },
    { type: 'drawChance', player },
  ],
  holds: (view, phase) => !playerOf(view, visitorIn(view, phase)).inJail,
};

export const payCard: RuleOf<'payCard'> = {
  check: (view, { player }) => checkVisitor(view, player, 'payOrDraw'),
  play(game, { player }, context) {
    const { amount } = phaseOf(game, 'payOrDraw');
    return charge(game, owed(player, BANK, amount, 'card'), context);
  },
};

export const drawChance: RuleOf<'drawChance'> = {
  check: (view, { player }) => checkVisitor(view, player, 'payOrDraw'),
  play: (game, { player }, context) => takeCard(game, playerOf(game, player), 'chance', context),
};
