import { refusalOf } from '../../core/play/moves.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { proceedsOf } from '../../games/classic/operations/worth.js';
import { type BotContext, rulesAt, type Tactics } from './tactics.js';

/** What selling from and mortgaging every lot outside its whole groups would bring in. */
export function creditOf(view: ClassicView, bot: BotContext): Money {
  const { loose } = bot.estate;
  if (!bot.lookup.tables.rulebook.moves.has('mortgage')) return 0;
  let credit = 0;
  for (let at = 0; at < loose.length; at++) {
    const { square, mortgage, levels } = loose[at];
    const { mortgaged, houses } = view.squares[square];
    if (!mortgaged) credit += mortgage + levels[houses].resale;
  }
  return credit;
}

/** Whether selling and mortgaging everything would bring in an amount. */
export function canRaise(view: ClassicView, amount: Money, bot: BotContext): boolean {
  const { streets } = bot.estate;
  let means = creditOf(view, bot);
  for (let at = 0; at < streets.length && means < amount; at++) {
    means += proceedsOf(rulesAt(view, bot), streets[at]);
  }
  return means >= amount;
}

function isLegal(view: ClassicView, square: number, bot: BotContext): boolean {
  const type = view.squares[square].houses > 0 ? 'sell' : 'mortgage';
  const move = { type, player: bot.player, square };
  return !refusalOf(rulesAt(view, bot), move);
}

/** The legal mortgage or sale, among some of its own lots, that the bot would regret least. */
export function raiseFrom(
  view: ClassicView,
  lots: readonly Place[],
  bot: BotContext,
  tactics: Pick<Tactics, 'regret'>,
): ClassicMove | undefined {
  let best: number | undefined;
  let least = 0;
  for (let at = 0; at < lots.length; at++) {
    const { square } = lots[at];
    if (view.squares[square].mortgaged) continue;
    const regret = tactics.regret(view, lots[at]);
    if ((best !== undefined && regret >= least) || !isLegal(view, square, bot)) continue;
    best = square;
    least = regret;
  }
  if (best === undefined) return undefined;
  const type = view.squares[best].houses > 0 ? 'sell' : 'mortgage';
  return { type, player: bot.player, square: best };
}

/** Whole groups are touched only when nothing else is left. */
export function raise(
  view: ClassicView,
  bot: BotContext,
  tactics: Tactics,
): ClassicMove | undefined {
  const { loose, streets } = bot.estate;
  return raiseFrom(view, loose, bot, tactics) ?? raiseFrom(view, streets, bot, tactics);
}
