// What each action does when the agenda comes to it.
import * as v from 'valibot';
import { playerOf } from '../../core/kit/players.js';
import type { Emitter } from '../../core/model/events.js';
import { text, wholeNumber } from '../../core/model/shape.js';
import type { PlayerId, Tagged } from '../../core/model/state.js';
import { BANK } from '../../core/model/state.js';
import { checkUnbuilt } from '../../games/classic/operations/checks.js';
import { finish } from '../../games/classic/operations/worth.js';
import { isParty, transferDeed } from '../../games/classic/operations/holdings.js';
import { charge, demand, owed, payOff } from '../../games/classic/operations/charges.js';
import { leave } from '../../games/classic/ledger/resignation.js';
import type { Money } from '../../games/classic/model/board.js';
import type { Game as ClassicGame, Context, NextPhase } from '../../games/classic/model/game.js';
import type { PaymentReason } from '../../games/classic/model/payments.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { interestOn } from '../../games/classic/rules/mortgages.js';
import { sendToJail } from '../../games/classic/operations/jail.js';
import { advance } from '../../games/classic/turn/landing.js';
import { jump } from '../../games/classic/operations/movement.js';
import { putOffToLast, suspendedPhases } from '../../games/classic/turn/steps.js';
import type { ActionEvent } from '../../games/classic/extending/extended.js';
import { extended } from './loaded.js';
import { libraryEvents } from './words.js';

interface Payment {
  amount: Money;
  reason: PaymentReason;
  square: number | null;
}

/** The fields of each action, as the agenda keeps them. */
export interface ActionFields {
  grant: Payment & { player: PlayerId };
  charge: Payment & { from: PlayerId; to: PlayerId };
  advance: { player: PlayerId; steps: number };
  place: { player: PlayerId; square: number };
  transferDeed: { square: number; to: PlayerId };
  sendToJail: { player: PlayerId };
  missTurn: { player: PlayerId };
  endTurn: { player: PlayerId };
  startWith: { player: PlayerId };
  removePlayer: { player: PlayerId };
  renamePlayer: { player: PlayerId; name: string };
  emit: { event: Tagged };
  endGame: { reason: string; winners?: readonly PlayerId[] };
}

export interface ActionRule<Fields> {
  fields(game: ReturnType<typeof shapesIn>): v.ObjectEntries;
  /** Is called only while its `player`, if it has one, is still in the game. */
  take(game: ClassicGame, fields: Fields, context: Context): NextPhase;
}

/** The shapes of what an action may name in this game. */
export function shapesIn({ players, squares }: ClassicView) {
  const square = wholeNumber(0, squares.length - 1);
  return {
    player: wholeNumber(1, players.length),
    party: wholeNumber(0, players.length),
    square,
    payment: { amount: wholeNumber(), reason: text(), square: v.nullable(square) },
  };
}

/** Classic's context is typed for classic's events, and passes on any. */
export function tell(context: Emitter<Tagged>, event: ActionEvent | Tagged): undefined {
  context.emit(event);
}

function handOver(game: ClassicGame, square: number, to: PlayerId, context: Context): NextPhase {
  const isFree = context.tables.places[square].isLot && !checkUnbuilt(game, square, context);
  if (!isFree || !isParty(game, to) || game.squares[square].owner === to) return undefined;
  transferDeed(game, square, to, context);
  return charge(game, owed(to, BANK, interestOn(game, [square], context), 'interest'), context);
}

const onlyPlayer: ActionRule<unknown>['fields'] = ({ player }) => ({ player });

export const ACTIONS: { [Name in keyof ActionFields]: ActionRule<ActionFields[Name]> } = {
  grant: {
    fields: ({ player, payment }) => ({ player, ...payment }),
    take: (game, { player, amount, reason, square }, context) =>
      payOff(game, owed(BANK, player, amount, reason, square), context),
  },
  charge: {
    fields: ({ party, payment }) => ({ from: party, to: party, ...payment }),
    take(game, { from, to, amount, reason, square }, context) {
      if (from === to || !isParty(game, from) || !isParty(game, to)) return undefined;
      return (from === BANK ? payOff : demand)(
        game,
        owed(from, to, amount, reason, square),
        context,
      );
    },
  },
  advance: {
    fields: ({ player }) => ({ player, steps: wholeNumber(-1e6, 1e6) }),
    take(game, { player, steps }, context) {
      const mover = playerOf(game, player);
      return mover.inJail ? undefined : advance(game, mover, steps, 'extension', context);
    },
  },
  place: {
    fields: ({ player, square }) => ({ player, square }),
    take(game, { player, square }, context) {
      const mover = playerOf(game, player);
      return mover.inJail ? undefined : jump(mover, square, 'extension', context);
    },
  },
  transferDeed: {
    fields: ({ square, party }) => ({ square, to: party }),
    take: (game, { square, to }, context) => handOver(game, square, to, context),
  },
  sendToJail: {
    fields: onlyPlayer,
    take(game, { player }, context) {
      const prisoner = playerOf(game, player);
      if (prisoner.inJail || context.tables.jail < 0) return undefined;
      return sendToJail(game, prisoner, 'extension', context);
    },
  },
  missTurn: {
    fields: onlyPlayer,
    take: (game, { player }) => void extended(game).turnsToMiss.push(player),
  },
  endTurn: {
    fields: onlyPlayer,
    take: (game, { player }) => void putOffToLast(game, { type: 'passTurn', player }),
  },
  startWith: {
    fields: onlyPlayer,
    take(game, { player }, context) {
      if (game.moveNumber > 0) return undefined;
      game.current = player;
      game.firstPlayer = player;
      game.turn.rollDue = true;
      return tell(context, { type: 'startsFirst', player });
    },
  },
  removePlayer: {
    fields: onlyPlayer,
    take: (game, { player }, context) => leave(game, player, suspendedPhases(game), context),
  },
  renamePlayer: {
    fields: ({ player }) => ({ player, name: text() }),
    take(game, { player, name }, context) {
      const renamed = playerOf(game, player);
      tell(context, { type: 'renamed', player, from: renamed.name, to: name });
      renamed.name = name;
      return undefined;
    },
  },
  emit: {
    fields: () => {
      // The library's own events promise that something was done.
      const type = v.pipe(
        text(),
        v.check((name) => !libraryEvents().includes(name), 'is the library’s own'),
      );
      return { event: v.looseObject({ type }) };
    },
    take: (_, { event }, context) => tell(context, event),
  },
  endGame: {
    fields: ({ player }) => ({ reason: text(), winners: v.optional(v.array(player)) }),
    take: (game, { reason, winners }, context) =>
      finish(game, reason, context, winners && [...new Set(winners)]),
  },
};
