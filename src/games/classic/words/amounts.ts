import { playerOf } from '../../../core/kit/players.js';
import type { RuleError } from '../../../core/model/errors.js';
import { refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import type { Terms } from '../../../core/words/terms.js';
import type { Money } from '../model/board.js';
import type { ClassicErrorParams } from '../model/errors.js';
import type { AnyClassicView, ClassicView } from '../model/state.js';

/** Made once, as every move that a player cannot afford needs it. */
let numbers: Intl.NumberFormat | undefined;

/** Writes an amount in the game's currency, as `£1,500`. */
export function formatMoney({ rules }: AnyClassicView, amount: Money): string {
  numbers ??= new Intl.NumberFormat('en');
  return rules.currency + numbers.format(amount);
}

type AmountCode = 'cannot-afford' | 'bid-too-low';

/** The errors that hold an amount, which a locale may write in its own way. */
export const amountErrors: {
  [Code in AmountCode]: (
    params: ClassicErrorParams[Code],
    t: Pick<Terms, 'name' | 'money'>,
  ) => string;
} = {
  'cannot-afford': ({ player, amount, cash, shortfall, due }, t) =>
    due
      ? `That would leave ${t.name(player)} ${t.money(shortfall)} short of ${due === 'debt' ? 'their debt' : 'the interest on mortgaged lots'}.`
      : `${t.name(player)} needs ${t.money(amount)}, and has ${t.money(cash)}.`,
  'bid-too-low': ({ min }, t) => `Bid at least ${t.money(min)}.`,
};

export function refuseAmount<Code extends AmountCode>(
  view: ClassicView,
  code: Code,
  params: ClassicErrorParams[Code],
  path?: string,
): RuleError<Code> {
  const name = (id: PlayerId) => playerOf(view, id).name;
  const money = (amount: Money) => formatMoney(view, amount);
  return refuseWith(code, params, amountErrors[code](params, { name, money }), path);
}
