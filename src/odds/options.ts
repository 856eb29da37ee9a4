import * as v from 'valibot';
import { assertVariant } from '../core/engine/definition.js';
import { parseRules } from '../core/engine/setup.js';
import { firstFlaw, flawAt, flawUnless } from '../core/kit/flaws.js';
import { BoardRulesError, type RuleError, refuseField, unwrap } from '../core/model/errors.js';
import type { Shape } from '../core/model/shape.js';
import { parseShape } from '../core/model/shape.js';
import type { AnyVariant, GameTypes, Variant } from '../core/model/variant.js';
import type { Card } from '../games/classic/model/board.js';
import { DECK_NAMES } from '../games/classic/model/board.js';
import type { ClassicRule, Lookup } from '../games/classic/model/game.js';
import type { ClassicTypes } from '../games/classic/model/types.js';
import { classic } from '../games/classic/variant.js';
import { cardDestination, squareDestination } from './stops.js';
import type { OddsErrorCode, OddsOptions } from './types.js';
import type { Walk } from './walk.js';
import { walkOf } from './walk.js';

export const optionsShape = <Extra extends v.ObjectEntries>(extra: Extra) =>
  v.strictObject({
    variant: v.optional(v.unknown()),
    rules: v.optional(v.unknown()),
    jail: v.picklist(['stay', 'leave']),
    jailCards: v.optional(v.picklist(['returned', 'held'])),
    ...extra,
  });

function assertClassicFamily(variant: unknown): asserts variant is Variant<ClassicTypes> {
  assertVariant(variant, 'options.variant');
  if (variant.family === 'classic') return;
  const complaint = 'must be classic, or a game that extends it';
  throw new BoardRulesError(refuseField('invalid-options', 'options.variant', complaint));
}

/** A card or a square of an extension that does not say where it leaves a token. */
function undeclared({ rules, tables }: Lookup): RuleError | undefined {
  const { board, decks } = rules;
  const complaint = (name: string) =>
    `(${name}) may move a token by a choice (it does not declare its odds)`;
  const isTold = (card: Card) =>
    board.every((_, from) => cardDestination(card, from, { rules, tables }));
  return (
    firstFlaw(board, ({ kind }, square) =>
      flawUnless(
        Boolean(squareDestination(square, { rules, tables })),
        `rules.board.${square}`,
        complaint(kind),
      ),
    ) ??
    firstFlaw(DECK_NAMES, (deck) =>
      firstFlaw(decks[deck], (card, at) =>
        flawUnless(isTold(card), `rules.decks.${deck}.${at}`, complaint(card.type)),
      ),
    )
  );
}

/** Cards and squares declare their own odds. Anything else that can act might move a token too. */
function mayMoveTokens(rule: ClassicRule): boolean {
  const isHook = (key: string) =>
    /^((on|intercept)[A-Z]|nextPlayer|rollsAgain|dice|replaces)/.test(key);
  const moves = Object.values(rule.moves ?? {});
  const isAnswer = (during: unknown) => Object.keys(rule.phases ?? {}).includes(String(during));
  return Object.keys(rule).some(isHook) || moves.some(({ during }) => !isAnswer(during));
}

function unpredictable({ tables: { rulebook } }: Lookup, { extensions = [] }: AnyVariant) {
  return firstFlaw(rulebook.rules, (rule) => {
    const { name, keepsOdds } = rule;
    if (keepsOdds || !rulebook.enabled.has(name) || !mayMoveTokens(rule)) return undefined;
    return extensions.includes(rule)
      ? flawAt(
          'options.variant',
          `has the ${name} extension, which may move tokens by choices or by who owns what (it does not declare keepsOdds)`,
        )
      : flawAt(`rules.${name}`, 'makes moves depend on choices and on who owns what');
  });
}

export function refuseRules({ message, ...flaw }: RuleError): BoardRulesError {
  const code: OddsErrorCode = 'unsupported-rules';
  return new BoardRulesError({
    ...flaw,
    code,
    message: `${message.slice(0, -1)}, so use simulate instead.`,
  });
}

/** The walk that a caller's options ask for. Throws at the first field at fault. */
export function checkedWalk(options: OddsOptions<GameTypes>, shape: Shape<unknown>): Walk {
  unwrap(parseShape(shape, options, 'invalid-options', 'options'));
  const variant: unknown = options.variant ?? classic;
  assertClassicFamily(variant);
  const lookup = lookupIn(variant, unwrap(parseRules(variant, options.rules)));
  const flaw = unpredictable(lookup, variant) ?? undeclared(lookup);
  if (flaw) throw refuseRules(flaw);
  return walkOf(lookup, options);
}

/** The lookup for rules that the same variant has parsed. */
function lookupIn(variant: Variant<ClassicTypes>, rules: object): Lookup;
function lookupIn(variant: AnyVariant, rules: object): unknown {
  return { rules, tables: variant.tables?.(rules) };
}
