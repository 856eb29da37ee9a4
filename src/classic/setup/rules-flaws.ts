import { firstFlaw, flawUnless } from '../../core/kit/flaws.js';
import type { Flaw } from '../../core/model/variant.js';
import { type Card, type ClassicSite, DECK_NAMES, type DeckName, GO } from '../model/board.js';
import { wrap } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import { stepsFor } from '../turn/cards.js';

type Board = readonly ClassicSite[];

const has = (board: Board, kind: string) => board.some((site) => site.kind === kind);

function siteFlaw(board: Board, site: ClassicSite, square: number): Flaw | undefined {
  const path = `board.${square}`;
  const { kind } = site;
  if ((kind === 'go') !== (square === GO)) {
    return { path: `${path}.kind`, complaint: 'must be "go" on square 0, and only there' };
  }
  if (kind === 'jail') {
    const first = board.findIndex((other) => other.kind === kind);
    return flawUnless(first === square, path, 'is a second jail');
  }
  if (kind === 'goToJail') return flawUnless(has(board, 'jail'), path, 'needs a jail on the board');
  if (!('group' in site)) return undefined;
  const group = board.filter((other) => 'group' in other && other.group === site.group);
  const [field, amounts] =
    site.kind === 'utility' ? ['rentDiceMultiplier', site.rentDiceMultiplier] : ['rent', site.rent];
  return (
    flawUnless(group[0].kind === kind, `${path}.group`, `is a group of another kind of lot`) ??
    flawUnless(
      kind === 'street' || amounts.length >= group.length,
      `${path}.${field}`,
      `needs an amount for each of its group’s ${group.length} lots`,
    )
  );
}

const NEEDS: Partial<Record<Card['type'], string>> = {
  nearestStation: 'station',
  nearestUtility: 'utility',
  goToJail: 'jail',
};

function cardFlaw({ board, decks }: ClassicRules, card: Card, path: string): Flaw | undefined {
  if (card.type === 'payOrDrawChance') {
    return flawUnless(decks.chance.length > 0, path, 'needs a Chance card to draw');
  }
  if ('to' in card) return flawUnless(card.to < board.length, `${path}.to`, 'is off the board');
  const kind = NEEDS[card.type];
  return flawUnless(!kind || has(board, kind), path, `needs a ${kind} on the board`);
}

/** Decks turn over, so one card that can never lead to another draw ends every chain of draws. */
function deckFlaw(rules: ClassicRules, name: DeckName): Flaw | undefined {
  const { board, decks } = rules;
  const draws = (square: number) => DECK_NAMES.some((deck) => board[square].kind === deck);
  const drawsAgain = (card: Card) =>
    board.some((_, from) => {
      const steps = draws(from) ? stepsFor(card, from, board) : undefined;
      return steps !== undefined && draws(wrap(from + steps, board.length));
    });
  const neverHeld = decks[name].filter(({ type }) => type !== 'getOutOfJail');
  return (
    firstFlaw(decks[name], (card, at) => cardFlaw(rules, card, `decks.${name}.${at}`)) ??
    flawUnless(
      neverHeld.length === 0 || !neverHeld.every(drawsAgain),
      `decks.${name}`,
      'needs a card that does not lead to another card',
    )
  );
}

/** Finds rules that are each well formed, but do not fit together. */
export function rulesFlaw(rules: ClassicRules): Flaw | undefined {
  return (
    firstFlaw(rules.board, (site, square) => siteFlaw(rules.board, site, square)) ??
    firstFlaw(DECK_NAMES, (name) => deckFlaw(rules, name)) ??
    flawUnless(!rules.speedDie || rules.dice.count === 2, 'speedDie', 'needs two ordinary dice')
  );
}
