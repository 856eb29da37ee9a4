import { firstFlaw, flawUnless } from '../../../core/kit/flaws.js';
import type { RuleError } from '../../../core/model/errors.js';
import { pieceFlaw } from '../../../core/rules/pieces.js';
import { problem } from '../../../core/words/problems.js';
import { type Card, DECK_NAMES, type DeckName, GO } from '../model/board.js';
import type { ClassicRulebook } from '../model/game.js';
import { wrap } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import { classicProblem } from '../words/problems.js';

function siteFlaw(rules: ClassicRules, square: number, { squares }: ClassicRulebook) {
  const site = rules.board[square];
  const path = `board.${square}`;
  return (
    flawUnless(
      (site.kind === 'go') === (square === GO),
      `${path}.kind`,
      classicProblem('go-misplaced'),
    ) ?? pieceFlaw(squares.get(site.kind)?.validate?.(site, rules), path)
  );
}

/** Whether a card can move its drawer to a square where they draw again. */
function movesToDraw(card: Card, rules: ClassicRules, { cards }: ClassicRulebook): boolean {
  const { board } = rules;
  const draws = (square: number) => DECK_NAMES.some((deck) => board[square].kind === deck);
  return board.some((_, from) => {
    const end = draws(from) ? cards.get(card.type)?.odds?.(card, from, rules) : undefined;
    return (
      typeof end === 'object' && 'advance' in end && draws(wrap(from + end.advance, board.length))
    );
  });
}

/** Decks turn over, so one card that can never lead to another draw ends every chain of draws. */
function chainFlaw({ decks }: ClassicRules, name: DeckName, drawsAgain: (card: Card) => boolean) {
  const neverHeld = decks[name].filter(({ type }) => type !== 'getOutOfJail');
  return flawUnless(
    neverHeld.length === 0 || !neverHeld.every(drawsAgain),
    `decks.${name}`,
    classicProblem('endless-cards'),
  );
}

function deckFlaw(rules: ClassicRules, name: DeckName, rulebook: ClassicRulebook) {
  return (
    firstFlaw(rules.decks[name], (card, at) =>
      pieceFlaw(rulebook.cards.get(card.type)?.validate?.(card, rules), `decks.${name}.${at}`),
    ) ?? chainFlaw(rules, name, (card) => movesToDraw(card, rules, rulebook))
  );
}

/** Finds a Chance deck that a player could choose to draw from for ever. A stored game may have one. */
export function endlessChoiceFlaw(rules: ClassicRules, rulebook: ClassicRulebook) {
  const drawsAgain = (card: Card) =>
    card.type === 'payOrDrawChance' || movesToDraw(card, rules, rulebook);
  return chainFlaw(rules, 'chance', drawsAgain);
}

function buildingsFlaw({ buildings = [] }: ClassicRules): RuleError | undefined {
  const names = ['house', 'hotel', 'houses', 'hotels', ...buildings.map(({ name }) => name)];
  return firstFlaw(buildings, ({ name, on, price, rentMultiplier }, at) => {
    const path = `buildings.${at}`;
    const isUnique = names.indexOf(name) === names.lastIndexOf(name);
    return (
      flawUnless(isUnique, `${path}.name`, classicProblem('same-building-name')) ??
      flawUnless(on === 'street' || price !== undefined, `${path}.price`, problem('missing')) ??
      flawUnless(
        on !== 'street' || !rentMultiplier,
        `${path}.rentMultiplier`,
        problem('unknown-field'),
      )
    );
  });
}

/** Finds rules that are each well formed, but do not fit together. */
export function rulesFlaw(rules: ClassicRules, rulebook: ClassicRulebook): RuleError | undefined {
  const enabled = rulebook.rules.filter(
    (rule) => rulebook.enabled.has(rule.name) && (rule.enabled?.(rules) ?? true),
  );
  return (
    buildingsFlaw(rules) ??
    firstFlaw(rules.board, (_, square) => siteFlaw(rules, square, rulebook)) ??
    firstFlaw(DECK_NAMES, (name) => deckFlaw(rules, name, rulebook)) ??
    firstFlaw(enabled, (rule) => rule.validateRules?.(rules))
  );
}
