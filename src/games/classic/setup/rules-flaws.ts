import { firstFlaw, flawUnless } from '../../../core/kit/flaws.js';
import type { Flaw } from '../../../core/model/variant.js';
import type { Card, DeckName } from '../model/board.js';
import { DECK_NAMES, GO } from '../model/board.js';
import type { Rulebook } from '../model/house-rule.js';
import { wrap } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import { houseRulesOn } from '../tables.js';

function siteFlaw(rules: ClassicRules, square: number, { squares }: Rulebook): Flaw | undefined {
  const site = rules.board[square];
  const path = `board.${square}`;
  return (
    flawUnless(
      (site.kind === 'go') === (square === GO),
      `${path}.kind`,
      'must be "go" on square 0, and only there',
    ) ?? squares[site.kind].flaw?.(site, path, rules)
  );
}

/** Whether a card can move its drawer to a square where they draw again. */
function movesToDraw(card: Card, rules: ClassicRules, { cards }: Rulebook): boolean {
  const { board } = rules;
  const draws = (square: number) => DECK_NAMES.some((deck) => board[square].kind === deck);
  return board.some((_, from) => {
    const end = draws(from) ? cards[card.type].odds?.(card, from, rules) : undefined;
    return (
      typeof end === 'object' && 'advance' in end && draws(wrap(from + end.advance, board.length))
    );
  });
}

/** Decks turn over, so one card that can never lead to another draw ends every chain of draws. */
function chainFlaw(
  { decks }: ClassicRules,
  name: DeckName,
  drawsAgain: (card: Card) => boolean,
): Flaw | undefined {
  const neverHeld = decks[name].filter(({ type }) => type !== 'getOutOfJail');
  return flawUnless(
    neverHeld.length === 0 || !neverHeld.every(drawsAgain),
    `decks.${name}`,
    'needs a card that does not lead to another card',
  );
}

function deckFlaw(rules: ClassicRules, name: DeckName, rulebook: Rulebook): Flaw | undefined {
  return (
    firstFlaw(rules.decks[name], (card, at) =>
      rulebook.cards[card.type].flaw?.(card, `decks.${name}.${at}`, rules),
    ) ?? chainFlaw(rules, name, (card) => movesToDraw(card, rules, rulebook))
  );
}

/** Finds a deck that a player could choose to draw from for ever. Release 0.1.0 accepted one. */
export function endlessChoiceFlaw(rules: ClassicRules, rulebook: Rulebook): Flaw | undefined {
  return firstFlaw(DECK_NAMES, (name) =>
    chainFlaw(
      rules,
      name,
      (card) => rulebook.cards[card.type].draws === name || movesToDraw(card, rules, rulebook),
    ),
  );
}

/** Finds rules that are each well formed, but do not fit together. */
export function rulesFlaw(rules: ClassicRules, rulebook: Rulebook): Flaw | undefined {
  return (
    firstFlaw(rules.board, (_, square) => siteFlaw(rules, square, rulebook)) ??
    firstFlaw(DECK_NAMES, (name) => deckFlaw(rules, name, rulebook)) ??
    firstFlaw(houseRulesOn(rules, rulebook), (rule) => rule.rulesFlaw?.(rules))
  );
}
