// An extension, as the house rule that classic's tables and hooks take.

import { isRight } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { flawUnless } from '../../core/kit/flaws.js';
import type { Tagged } from '../../core/model/state.js';
import type { Flaw } from '../../core/model/variant.js';
import { isParty } from '../../games/classic/operations/holdings.js';
import type { Money } from '../../games/classic/model/board.js';
import type {
  CardRule,
  Game as ClassicGame,
  Context,
  Hooks,
  Lookup,
  PhaseRule,
  SquareRule,
} from '../../games/classic/model/game.js';
import type { HouseRule } from '../../games/classic/model/house-rule.js';
import type { ClassicRules } from '../../games/classic/model/rules.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { PhaseRule as OwnPhase, PieceRule } from '../model/parts.js';
import { parseTagged, soundAmount } from './checking.js';
import { gameFor, readerFor, settingsFor } from './game.js';
import type { Loaded, Opaque } from './loaded.js';
import { extended, mapValues } from './loaded.js';
import { isFreeMove, listMoves, moveRule } from './moves.js';

function pieceRule<Piece>({ odds, validate }: PieceRule<Opaque, Piece>) {
  return {
    objectOf: v.looseObject,
    odds: (piece: Piece, square: number, rules: ClassicRules) =>
      odds?.(piece, square, extended(rules)),
    flaw(piece: Piece, path: string, rules: ClassicRules) {
      const complaint = validate?.(piece, extended(rules));
      return complaint ? { path, complaint } : undefined;
    },
  };
}

function phaseRule(extension: Loaded, rule: OwnPhase<Opaque, Tagged>): PhaseRule {
  const awaiting = (view: ClassicView, phase: Tagged) =>
    rule.awaiting(phase).filter((id) => isParty(view, id));
  return {
    objectOf: v.looseObject,
    awaiting,
    answers(view, phase, player, lookup) {
      if (!awaiting(view, phase).includes(player)) return [];
      if (rule.answers) return [...rule.answers(readerFor(extension, view, lookup), phase, player)];
      return listMoves(extension, ({ during }) => during === phase.type, view, player, lookup);
    },
    holds(view, phase) {
      const hasLeft =
        'player' in phase &&
        view.players.some(({ id, bankrupt }) => bankrupt && id === phase.player);
      return !hasLeft && isRight(parseTagged(extension.phases, phase, 'phase'));
    },
  };
}

/** Only the hooks that it has are attached. */
function hooksOf(extension: Loaded): Partial<Hooks> {
  const { startingCash, salary, rent, collectsRent, mayBuy, interceptCharge, interceptMove } =
    extension;
  const { onGameStarted, onLanded, onPaid, onBankrupt } = extension;
  const amount = (hook: string, value: Money) => soundAmount(extension, hook, value);
  const reader = (view: ClassicView, lookup: Lookup) => readerFor(extension, view, lookup);
  const game = (state: ClassicGame, context: Context) => gameFor(extension, state, context);
  return {
    startingCash:
      startingCash &&
      ((cash, player, lookup) =>
        amount('startingCash', startingCash(cash, { player }, settingsFor(extension, lookup)))),
    salary:
      salary &&
      ((due, player, to, view, lookup) =>
        amount('salary', salary(due, { player, to }, reader(view, lookup)))),
    rent:
      rent &&
      ((due, visit, view, lookup) => amount('rent', rent(due, visit, reader(view, lookup)))),
    collectsRent:
      collectsRent && ((owner, view, lookup) => collectsRent(owner, reader(view, lookup))),
    mayBuy:
      mayBuy && ((player, prize, view, lookup) => mayBuy(player, prize, reader(view, lookup))),
    interceptCharge:
      interceptCharge &&
      ((state, debt, context) => Boolean(interceptCharge(game(state, context), { ...debt }))),
    interceptMove:
      interceptMove &&
      ((state, player, steps, context) =>
        Boolean(interceptMove(game(state, context), { player, steps }))),
    onGameStarted:
      onGameStarted &&
      ((state, position, context) => onGameStarted(game(state, context), position)),
    onLanded:
      onLanded &&
      ((state, player, square, context) => onLanded(game(state, context), player, square)),
    onPaid: onPaid && ((state, paid, context) => onPaid(game(state, context), { ...paid })),
    onBankrupt:
      onBankrupt &&
      ((state, player, creditor, context) => onBankrupt(game(state, context), player, creditor)),
  };
}

/** Its cards and squares declare their own odds. Whatever else can act might move a token too. */
function oddsFlaw(extension: Loaded): Flaw | undefined {
  const acts =
    Object.keys(extension).some((key) => /^(on|intercept)[A-Z]/.test(key)) ||
    Object.values(extension.moves ?? {}).some(isFreeMove);
  const complaint = `has the ${extension.name} extension, which does not declare keepsOdds`;
  return flawUnless(!acts || Boolean(extension.keepsOdds), 'options.variant', complaint);
}

export function asHouseRule(extension: Loaded): HouseRule {
  return {
    ...hooksOf(extension),
    cards: mapValues(
      extension.cards,
      (rule): CardRule => ({
        ...pieceRule(rule),
        play: (game, { id }, card, context) =>
          void rule.play(gameFor(extension, game, context), id, card),
      }),
    ),
    squares: mapValues(
      extension.squares,
      (rule): SquareRule => ({
        ...pieceRule(rule),
        land: (game, { id }, site, context) =>
          void rule.land(gameFor(extension, game, context), id, site),
      }),
    ),
    phases: mapValues(extension.phases, (rule) => phaseRule(extension, rule)),
    moves: mapValues(extension.moves, (rule) => moveRule(extension, rule)),
    freeMoves: (view, player, lookup) => listMoves(extension, isFreeMove, view, player, lookup),
    oddsFlaw: () => oddsFlaw(extension),
  };
}
