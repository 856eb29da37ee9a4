import { type Either, flatMap, mapLeft } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type * as v from 'valibot';
import { unlessFlawed } from '../../../core/kit/flaws.js';
import type { RuleError } from '../../../core/model/errors.js';
import { isRecord } from '../../../core/model/json.js';
import { brief, parseShape } from '../../../core/model/shape.js';
import type { Flaw } from '../../../core/model/variant.js';
import { boardOf } from '../data/boards.js';
import { MODERN_DECKS, OLDER_DECKS } from '../data/decks.js';
import { DECK_NAMES, type DeckName, type Decks } from '../model/board.js';
import type { Rulebook } from '../model/house-rule.js';
import type { ClassicRules } from '../model/rules.js';
import { rulesFlaw } from './rules-flaws.js';
import { rulesShape } from './rules-shape.js';

type GivenRules = v.InferOutput<ReturnType<typeof rulesShape>>;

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
export function namingTheSquare(error: RuleError<'invalid-rules'>, board: unknown) {
  const [, field, square] = error.path?.split('.') ?? [];
  const site: unknown = field === 'board' && Array.isArray(board) && board[Number(square)];
  if (!isRecord(site) || typeof site.name !== 'string') return error;
  const squareName = brief(site.name);
  const message = `${error.message} That square is "${squareName}".`;
  return { ...error, message, params: { ...error.params, squareName } };
}

/** A fault in a card that the caller never wrote means a deck that they must write. */
function blamingMissingDeck(flaw: Flaw, given: Partial<Decks> = {}): Flaw {
  const deck = DECK_NAMES.find((name) => !given[name] && flaw.path.startsWith(`decks.${name}`));
  const complaint = 'is needed, as the edition’s cards do not fit this board';
  return deck ? { path: `decks.${deck}`, complaint } : flaw;
}

type Parsed = Either<RuleError<'invalid-rules'>, ClassicRules>;

function complete(given: GivenRules, rulebook: Rulebook): Parsed {
  const rules = withDefaults(given);
  const flaw = rulesFlaw(rules, rulebook);
  return unlessFlawed(
    rules,
    flaw && blamingMissingDeck(flaw, given.decks),
    'invalid-rules',
    'rules.',
  );
}

export function classicRulesParser(rulebook: Rulebook): (input: Record<string, unknown>) => Parsed {
  const shape = rulesShape(rulebook);
  return (input) =>
    pipe(
      parseShape(shape, input, 'invalid-rules', 'rules'),
      flatMap((given) => complete(given, rulebook)),
      mapLeft((error) => namingTheSquare(error, input.board)),
    );
}
