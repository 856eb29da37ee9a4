import * as v from 'valibot';
import { wholeNumber } from '../../core/model/shape.js';
import type { Move, PlayerId, Tagged } from '../../core/model/state.js';
import { BANK } from '../../core/model/state.js';
import type { Terms } from '../../core/words/terms.js';
import type { ExtendedView } from '../../games/classic/extending/extended.js';
import type { Extension } from '../../games/classic/extending/extension.js';
import type { Money } from '../../games/classic/model/board.js';

/** The player must `payFlatTax` or `payShareOfWorth`. */
export interface IncomeTaxPhase extends Tagged<'incomeTax'> {
  /** Who has landed there. */
  readonly player: PlayerId;
  /** The tax square. */
  readonly square: number;
  /** What the square asks. */
  readonly flat: Money;
  /** The share of their worth, rounded up. */
  readonly share: Money;
}

/** The types of {@link incomeTaxChoice}. */
export interface IncomeTaxTypes {
  /** Its name. */
  name: 'incomeTaxChoice';
  /** Its settings. */
  options: {
    /** The share of a player's worth. The default is 10. */
    percent: number;
    /** The tax square that gives the choice. The default, `null`, is the first on the board. */
    square: number | null;
  };
  /** The choice. */
  phase: IncomeTaxPhase;
  /** Its two answers. */
  move: Move<'payFlatTax'> | Move<'payShareOfWorth'>;
}

/** One of the two amounts, in brackets, for a button's label. */
export function taxIn(
  choice: 'flat' | 'share',
  t: Terms<ExtendedView<string, IncomeTaxTypes>>,
): string {
  const { phase } = t.view;
  return phase.type === 'incomeTax' ? ` (${t.money(phase[choice])})` : '';
}

function defineIncomeTaxChoice(): Extension<IncomeTaxTypes> {
  const count = wholeNumber();
  return {
    name: 'incomeTaxChoice',
    version: 1,
    keepsOdds: true,
    options: v.strictObject({
      percent: v.optional(wholeNumber(0, 100), 10),
      square: v.optional(v.nullable(count), null),
    }),
    interceptCharge(game, { debtor: player, amount: flat, reason, square }) {
      const { view, options } = game;
      const incomeTax = options.square ?? view.rules.board.findIndex(({ kind }) => kind === 'tax');
      if (reason !== 'tax' || square !== incomeTax) return false;
      const share = Math.ceil((Math.max(game.netWorth(player), 0) * options.percent) / 100);
      game.ask({ type: 'incomeTax', player, square, flat, share });
      return true;
    },
    phases: {
      incomeTax: {
        shape: v.strictObject({ player: count, square: count, flat: count, share: count }),
        awaiting: ({ player }) => [player],
        answers(_, { flat, share }, player) {
          const both = [
            { type: 'payFlatTax', player } as const,
            { type: 'payShareOfWorth', player } as const,
          ];
          return flat <= share ? both : both.reverse();
        },
      },
    },
    moves: {
      payFlatTax: {
        during: 'incomeTax',
        play: (game, { player }, { flat, square }) =>
          game.charge(player, BANK, flat, 'tax', square),
      },
      payShareOfWorth: {
        during: 'incomeTax',
        play: (game, { player }, { share, square }) =>
          game.charge(player, BANK, share, 'tax', square),
      },
    },
    words: {
      phases: {
        incomeTax: ({ player, flat, share }, t) =>
          `${t.name(player)} must pay ${t.money(flat)} in tax, or ${t.money(share)} as a share of their worth.`,
      },
      moves: {
        payFlatTax: (_, t) => `Pay the flat tax${taxIn('flat', t)}`,
        payShareOfWorth: (_, t) => `Pay a share of your worth${taxIn('share', t)}`,
      },
    },
  };
}

/** On Income Tax, a player chooses between the square's amount and 10% of their `netWorth`. */
export const incomeTaxChoice: Extension<IncomeTaxTypes> = /* @__PURE__ */ defineIncomeTaxChoice();
