import type { Either } from 'fp-ts/lib/Either.js';
import { bindTo, bindW, map, mapLeft, right, sequenceArray } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { RuleError } from '../../core/model/errors.js';
import { isRecord, layOver } from '../../core/model/json.js';
import type { Shape } from '../../core/model/shape.js';
import { namingTheSquare } from '../../games/classic/setup/parse-rules.js';
import { parseOwnFields } from './checking.js';
import type { Loaded } from './loaded.js';
import { byName, parseOptions } from './storage.js';

type Fields = Record<string, unknown>;
type Parsed<Value> = Either<RuleError<'invalid-rules'>, Value>;

/** Checks the extensions' own among some squares or cards. The rest is left for classic to check. */
function parsePieces(
  pieces: unknown,
  rules: ReadonlyMap<unknown, Partial<Record<'shape', Shape<object>>>>,
  known: readonly [tag: string, ...others: string[]],
  path: string,
): Parsed<unknown> {
  if (!Array.isArray(pieces)) return right(pieces);
  return sequenceArray(
    pieces.map((piece: unknown, at): Parsed<unknown> => {
      const rule = isRecord(piece) && rules.get(piece[known[0]]);
      return rule
        ? parseOwnFields(rule, piece, known, 'invalid-rules', `${path}.${at}`)
        : right(piece);
    }),
  );
}

/** Gives classic's parser the rules, once the extensions' parts are checked and filled in. */
export function ownPartsParser(
  extensions: readonly Loaded[],
  defaults: Fields,
): (input: Fields) => Parsed<Fields> {
  const squares = new Map(extensions.flatMap(({ squares = {} }) => Object.entries(squares)));
  const cards = new Map(extensions.flatMap(({ cards = {} }) => Object.entries(cards)));

  function parseDecks(decks: unknown): Parsed<unknown> {
    if (!isRecord(decks)) return right(decks);
    const parsed = Object.entries(decks).map(([name, deck]) =>
      pipe(
        parsePieces(deck, cards, ['type', 'text', 'meta'], `rules.decks.${name}`),
        map((pieces) => [name, pieces] as const),
      ),
    );
    return pipe(
      sequenceArray(parsed),
      map((entries) => Object.fromEntries(entries)),
    );
  }

  function parseSettings(given: unknown = {}): Parsed<unknown> {
    if (!isRecord(given)) return right(given);
    return pipe(
      byName(
        extensions,
        (extension) => extension,
        (extension) => parseOptions(extension, given[extension.name]),
      ),
      map((parsed) => ({ ...given, ...parsed })),
    );
  }

  return (input) => {
    const rules = layOver(defaults, input);
    return pipe(
      parsePieces(rules.board, squares, ['kind', 'name', 'meta'], 'rules.board'),
      mapLeft((error) => namingTheSquare(error, rules.board)),
      bindTo('board'),
      bindW('decks', () => parseDecks(rules.decks)),
      bindW('extensions', () => parseSettings(rules.extensions)),
      map((parsed) => ({ ...rules, ...parsed })),
    );
  };
}
