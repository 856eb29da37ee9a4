import * as v from 'valibot';
import { BoardRulesError, refuseField } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import type { PlayerId } from '../../../core/model/state.js';
import { checked, checkedAmount } from '../../../core/rules/faults.js';
import type { Reader as AnyReader } from '../../../core/rules/game.js';
import { chain, type Enabled, each, firstAnswer, joined } from '../../../core/rules/hooks.js';
import { problem } from '../../../core/words/problems.js';
import type {
  Asset,
  BuiltInTypes,
  ClassicHooks,
  ClassicRule,
  Game,
  ItemTransfer,
  Reader,
} from '../model/game.js';
import type { AuctionPhase } from '../model/phases.js';

const amountFrom = (hook: string) => (amount: number, game: AnyReader) =>
  checkedAmount(amount, game, hook);

const checkedSide = (side: number, game: AnyReader) =>
  Number.isSafeInteger(side) && side >= 0 ? side : checked(game, 'sideOf', wholeNumber(), side);

/** A hook in plain JavaScript may forget to return, and only `true` or `false` says what it means. */
const answerFrom = (hook: string) => (answer: boolean, game: AnyReader) =>
  typeof answer === 'boolean' ? answer : checked(game, hook, v.boolean(), answer);

function checkedAssets<Held extends Asset>(assets: readonly Held[], game: AnyReader) {
  for (const { worth, raises = 0 } of assets) {
    if (!Number.isSafeInteger(worth)) checked(game, 'assets.worth', wholeNumber(-Infinity), worth);
    checkedAmount(raises, game, 'assets.raises');
  }
  return assets;
}

/** Only the rule that lists an item is asked to transfer it. */
function itemTransfers(rules: Enabled<ClassicRule>) {
  const holders = rules.flatMap(({ rule: { name, items, transferItems }, owner }) => {
    if (!items) return [];
    if (transferItems) return [{ items, transferItems, owner }];
    const path = `${name}.transferItems`;
    throw new BoardRulesError(refuseField('invalid-extension', path, problem('missing')));
  });
  return (game: Game, transfer: ItemTransfer) => {
    const holder = holders.find(({ items, owner }) =>
      items(transfer.from, game.as(owner)).some(({ name }) => name === transfer.name),
    );
    holder?.transferItems(game.as(holder.owner), transfer);
  };
}

export function classicHooks(rules: Enabled<ClassicRule>): ClassicHooks<BuiltInTypes> {
  const collectsRent = chain(
    rules,
    ({ collectsRent: hook }) =>
      hook && ((collects: boolean, owner: PlayerId, game: Reader) => collects && hook(owner, game)),
    Boolean,
  );
  const mayBuy = chain(
    rules,
    ({ mayBuy: hook }) =>
      hook &&
      ((may: boolean, [player, prize]: [PlayerId, AuctionPhase['prize']], game: Reader) =>
        may && hook(player, prize, game)),
    Boolean,
  );
  return {
    seats: (usual, given) =>
      rules.reduce((seats, { rule }) => rule.seats?.(seats, given) ?? seats, usual),
    startingCash: chain(rules, (rule) => rule.startingCash, amountFrom('startingCash')),
    salary: chain(rules, (rule) => rule.salary, amountFrom('salary')),
    rent: chain(rules, (rule) => rule.rent, amountFrom('rent')),
    price: chain(rules, (rule) => rule.price, amountFrom('price')),
    mayBuild: chain(rules, (rule) => rule.mayBuild, answerFrom('mayBuild')),
    rollsAgain: chain(rules, (rule) => rule.rollsAgain, answerFrom('rollsAgain')),
    sideOf: chain(rules, (rule) => rule.sideOf, checkedSide),
    assets: joined(
      rules,
      ({ assets }) =>
        assets && ((player: PlayerId, game: Reader) => checkedAssets(assets(player, game), game)),
    ),
    items: joined(rules, (rule) => rule.items),
    transferItems: itemTransfers(rules),
    collectsRent: collectsRent && ((owner, game) => collectsRent(true, owner, game)),
    mayBuy: mayBuy && ((player, prize, game) => mayBuy(true, [player, prize], game)),
    interceptCharge: firstAnswer(rules, (rule) => rule.interceptCharge),
    interceptMove: firstAnswer(rules, (rule) => rule.interceptMove),
    onBankrupt: each(rules, (rule) => rule.onBankrupt),
  };
}
