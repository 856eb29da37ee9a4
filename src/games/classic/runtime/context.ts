// The objects behind `game` and `game.now` in classic.

import { playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { Operations, RuleContext } from '../../../core/play/context.js';
import { checked, checkedAmount } from '../../../core/rules/faults.js';
import type { DeckName, Money } from '../model/board.js';
import type { Game, Purchase, RentTerms, Tables } from '../model/game.js';
import type { Debt } from '../model/phases.js';
import type { ClassicState, ClassicView } from '../model/state.js';
import { mayBuy, startAuction } from '../operations/auction.js';
import { goBankrupt } from '../operations/bankruptcy.js';
import { charge, debtIn, isOwed } from '../operations/charges.js';
import { drawCard } from '../operations/decks.js';
import { useRoll } from '../operations/dice.js';
import { isForSale, isPlaying, priceOf, sideOf, transferDeed } from '../operations/holdings.js';
import { release, transferJailCard } from '../operations/jail.js';
import { settle, travel } from '../operations/movement.js';
import { owesRent, rentOn } from '../operations/rent.js';
import { worthOf } from '../operations/worth.js';
import { canRelease, canTransfer, isJailed } from './actions.js';

export class Now extends Operations<ClassicView, ClassicState, Tables, Game> {
  rentTerms: RentTerms | undefined = undefined;

  protected createGame(index: number): Game {
    return new Context(this, index);
  }

  override pay(
    from: PlayerId,
    to: PlayerId,
    amount: Money,
    reason: string,
    square?: number | null,
  ) {
    const { cash } = from === BANK ? { cash: amount } : playerOf(this.view, from);
    if (amount > cash) checked(this.gameOf(0), 'now.pay.amount', wholeNumber(0, cash), amount);
    super.pay(from, to, amount, reason, square);
  }

  charge(debt: Debt): void {
    const game = this.gameOf(0);
    checkedAmount(debt.amount, game, 'now.charge.amount');
    if (isOwed(game, debt)) charge(game, debtIn(debt));
  }

  advance(
    player: PlayerId,
    steps: number,
    cause: 'speedDie' | 'card' | 'extension' = 'extension',
    land?: () => void,
  ) {
    const game = this.gameOf(0);
    if (!Number.isInteger(steps)) checked(game, 'now.advance.steps', wholeNumber(-1e6), steps);
    if (!isPlaying(this.view, player) || isJailed(game, player)) return;
    const square = travel(game, player, steps, cause);
    if (land) {
      game.rulebook.hooks.onLanded?.(game, player, square);
      land();
    } else {
      settle(game, player, square);
    }
  }

  release(player: PlayerId, by: 'card' | 'fine' | 'extension'): void {
    const game = this.gameOf(0);
    if (!canRelease(game, player)) return;
    if (by === 'card') {
      checked(
        game,
        'now.release.jailCards',
        wholeNumber(1),
        playerOf(this.view, player).jailCards.length,
      );
      transferJailCard(game, player, BANK);
    }
    release(game, player, by);
  }

  useRoll(): void {
    useRoll(this.gameOf(0), 0);
  }

  drawCard(player: PlayerId, deck: DeckName): void {
    if (isPlaying(this.view, player)) drawCard(this.gameOf(0), player, deck);
  }

  transferDeed(square: number, to: PlayerId): void {
    const game = this.gameOf(0);
    if (canTransfer(game, square, to)) transferDeed(game, square, to);
  }

  startAuction(square: number): void {
    const game = this.gameOf(0);
    if (isForSale(game, square)) startAuction(game, 'lot', square);
  }

  bankrupt(player: PlayerId, creditor: PlayerId): void {
    const heir = creditor !== player && isPlaying(this.view, creditor) ? creditor : BANK;
    if (isPlaying(this.view, player)) goBankrupt(this.gameOf(0), player, heir);
  }
}

class Context extends RuleContext<ClassicView, Tables, Game> {
  readonly tables: Tables;

  constructor(
    readonly now: Now,
    index: number,
  ) {
    super(now, index);
    this.tables = now.setup;
  }

  as(index: number): Game {
    return this.now.gameOf(index);
  }

  netWorth(player: PlayerId): Money {
    return worthOf(this, player);
  }

  priceOf({ square, player, item }: Purchase): Money {
    return priceOf(this, square, player, item);
  }

  rentFor(square: number, visitor: PlayerId, diceTotal = 0): Money {
    return rentOn(this, square, visitor, diceTotal);
  }

  owesRent(visitor: PlayerId, square: number): boolean {
    return owesRent(this, visitor, square);
  }

  isForSale(square: number): boolean {
    return isForSale(this, square);
  }

  mayBuy(player: PlayerId): boolean {
    return mayBuy(this, player, 'lot');
  }

  groupOf(square: number): readonly number[] {
    return this.tables.places[square].group;
  }

  sideOf(player: PlayerId): number {
    return sideOf(this, player);
  }

  advance(player: PlayerId, steps: number): void {
    this.queue('advance', { player, steps });
  }

  place(player: PlayerId, square: number): void {
    this.queue('place', { player, square });
  }

  transferDeed(square: number, to: PlayerId): void {
    this.queue('transferDeed', { square, to });
  }

  sendToJail(player: PlayerId): void {
    this.queue('sendToJail', { player });
  }

  releaseFromJail(player: PlayerId): void {
    this.queue('releaseFromJail', { player });
  }

  startAuction(square: number): void {
    this.queue('startAuction', { square });
  }
}
