import { playerOf } from '../../core/kit/players.js';
import { BANK } from '../../core/model/state.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import { wrap } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { owesRent, rentOn } from '../../games/classic/operations/rent.js';
import { parkingPrize } from '../../games/classic/optional/free-parking.js';
import type { BotContext, Tactics } from './tactics.js';

/** Roughly what it is worth to go so many squares on. */
function appeal(view: ClassicView, steps: number, bot: BotContext, tactics: Tactics): Money {
  const { player, lookup } = bot;
  const { rules, tables } = lookup;
  const game = tables.gameOf(view);
  const size = tables.places.length;
  const place = tables.places[wrap(playerOf(view, player).square + steps, size)];
  const progress = (rules.salary * steps) / size;
  if (place.kind === 'goToJail') return tactics.leavesJail(view) ? -rules.jailFine : rules.salary;
  if (place.kind === 'freeParking') return progress + parkingPrize(game);
  if (owesRent(game, player, place.square)) {
    return progress - rentOn(game, place.square, player, view.turn.diceTotal);
  }
  const forSale = place.isLot && view.squares[place.square].owner === BANK;
  const bargain = forSale ? tactics.lotLimit(view, place) - place.mortgage : 0;
  return progress + Math.max(bargain, 0) - place.tax;
}

/** Chooses a ride on the Bus, or a square after triples. */
export function ride(view: ClassicView, bot: BotContext, tactics: Tactics): ClassicMove {
  const { phase, squares } = view;
  const { player } = bot;
  const distances = phase.type === 'bus' ? phase.steps : squares.map((_, steps) => steps);
  const appeals = distances.map((steps) => appeal(view, steps, bot, tactics));
  const steps = distances[appeals.indexOf(Math.max(...appeals))];
  if (phase.type === 'bus') return { type: 'takeBus', player, steps };
  const square = wrap(playerOf(view, player).square + steps, squares.length);
  return { type: 'moveTo', player, square };
}
