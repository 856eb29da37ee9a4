import { bindTo, bindW, type Either, flatMap, isLeft, mapLeft, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { flawAt, unlessFlawed } from '../../../core/kit/flaws.js';
import type { RuleError } from '../../../core/model/errors.js';
import { isRecord, layOver } from '../../../core/model/json.js';
import { brief, parseShape } from '../../../core/model/shape.js';
import { parsePieces } from '../../../core/rules/pieces.js';
import type { AddedFields } from '../../../core/rules/stored.js';
import { boardOf } from '../data/boards.js';
import { MODERN_DECKS, OLDER_DECKS } from '../data/decks.js';
import {
  type Card,
  type ClassicSite,
  DECK_NAMES,
  type DeckName,
  type Decks,
} from '../model/board.js';
import type { ClassicRulebook } from '../model/game.js';
import type { ClassicRules } from '../model/rules.js';
import { classicProblem } from '../words/problems.js';
import { rulesFlaw } from './rules-flaws.js';
import { cardFields, rulesShape, siteFields } from './rules-shape.js';

type GivenRules = v.InferOutput<ReturnType<typeof rulesShape<ClassicSite, Card>>>;

function withDefaults(given: GivenRules): ClassicRules {
  const { decks, board = boardOf(given.edition), ...rest } = given;
  const { edition, shortGame } = rest;
  const older = edition === 'uk-1996';
  const deck = (name: DeckName) =>
    decks?.[name] ??
    (board.some(({ kind }) => kind === name) ? (older ? OLDER_DECKS : MODERN_DECKS)[name] : []);
  return {
    // These come first, so that the keys have one order whichever of them were given.
    currency: edition === 'us' ? '$' : '£',
    doubleRentWhileMortgaged: !older,
    jailTurns: shortGame ? 1 : 3,
    housesPerHotel: shortGame ? 3 : 4,
    dealtDeeds: shortGame ? 3 : 0,
    endAtFirstBankruptcy: shortGame,
    ...rest,
    board,
    decks: { chance: deck('chance'), communityChest: deck('communityChest') },
  };
}

/** A square's number is hard to count to in a file, so a fault in it gives its name too. */
function namingTheSquare(error: RuleError<'invalid-rules'>, board: unknown) {
  const [, field, square] = error.path?.split('.') ?? [];
  const site: unknown = field === 'board' && Array.isArray(board) && board[Number(square)];
  if (!isRecord(site) || typeof site.name !== 'string') return error;
  const squareName = brief(site.name);
  const message = `${error.message} That square is "${squareName}".`;
  return { ...error, message, params: { ...error.params, squareName } };
}

/** A fault in a card that the caller never wrote means a deck that they must write. */
function blamingMissingDeck(flaw: RuleError, given: Partial<Decks> = {}): RuleError {
  const deck = DECK_NAMES.find((name) => !given[name] && flaw.path?.startsWith(`decks.${name}`));
  const complaint = classicProblem('needs-own-deck');
  return deck ? flawAt(`decks.${deck}`, complaint) : flaw;
}

type Parsed = Either<RuleError<'invalid-rules'>, ClassicRules>;

function complete(given: GivenRules, rulebook: ClassicRulebook): Parsed {
  const rules = withDefaults(given);
  const flaw = rulesFlaw(rules, rulebook);
  return unlessFlawed(
    rules,
    flaw && blamingMissingDeck(flaw, given.decks),
    'invalid-rules',
    'rules.',
  );
}

/** Each piece's own fields have been checked by its rule, so its tag vouches for its type. */
function pieceShape<Piece>(tag: string, names: Iterable<string>, fields: v.ObjectEntries) {
  const shape = v.looseObject({ [tag]: v.picklist([...names]), ...fields });
  return v.pipe(shape, v.custom<Piece & v.InferOutput<typeof shape>>(isRecord));
}

function parseDecks(decks: unknown, { cards }: ClassicRulebook) {
  if (!isRecord(decks)) return right(decks);
  const parsed = { ...decks };
  for (const name of DECK_NAMES.filter((deck) => deck in decks)) {
    const deck = parsePieces(decks[name], cards, ['type', 'text', 'meta'], `rules.decks.${name}`);
    if (isLeft(deck)) return deck;
    parsed[name] = deck.right;
  }
  return right(parsed);
}

export function classicRulesParser(rulebook: ClassicRulebook, added: AddedFields) {
  const site = pieceShape<ClassicSite>('kind', rulebook.squares.keys(), siteFields());
  const card = pieceShape<Card>('type', rulebook.cards.keys(), cardFields());
  const shape = rulesShape(site, card, added);
  return (input: Record<string, unknown>): Parsed =>
    pipe(
      parsePieces(input.board, rulebook.squares, ['kind', 'name', 'meta'], 'rules.board'),
      bindTo('board'),
      bindW('decks', () => parseDecks(input.decks, rulebook)),
      flatMap((pieces) => parseShape(shape, layOver(input, pieces), 'invalid-rules', 'rules')),
      flatMap((given) => complete(given, rulebook)),
      mapLeft((error) => namingTheSquare(error, input.board)),
    );
}
