import { type Either, flatMap, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { firstFlaw, unlessFlawed } from '../../../core/kit/flaws.js';
import { type RuleError, refuseField } from '../../../core/model/errors.js';
import { isRecord } from '../../../core/model/json.js';
import { parseShape } from '../../../core/model/shape.js';
import { parseOwnFields } from '../../../core/rules/faults.js';
import type { Rulebook } from '../../../core/rules/game.js';
import { pieceFlaw } from '../../../core/rules/pieces.js';
import type { AddedFields } from '../../../core/rules/stored.js';
import type { Saved } from '../../../core/storage/saves.js';
import { sumOf } from '../model/lists.js';
import type { Question } from '../model/question.js';
import { type QuizParsedRules, rulesShape } from '../model/rules.js';
import { revealQuestion } from '../operations/reveal.js';
import { quizProblem } from '../words/problems.js';
import { planOf } from './plan.js';

type Parsed = Either<RuleError<'invalid-rules'>, QuizParsedRules>;

/** The hand's share of what `loadGame` reads. The rest covers the board and the open question. */
const MAX_HAND_LENGTH = 10_000_000;

/** The JSON round a card and its event, and one player's two counts of a few digits. */
const [CARD_LENGTH, TALLY_LENGTH] = [100, 8];

/** A save can hold a question twice: as a card, and in the event that reveals it at the end. */
function savedLength(question: Question, players: number): number {
  const twice = JSON.stringify([question, revealQuestion(question)]);
  return twice.length + CARD_LENGTH + players * TALLY_LENGTH;
}

/** At least as long as any hand that these rules can deal, so that the seed never decides a refusal. */
function longestHand(rules: QuizParsedRules): number {
  const longest = (questions: readonly Question[], count = questions.length) =>
    questions
      .map((question) => savedLength(question, rules.maxPlayers))
      .sort((a, b) => b - a)
      .slice(0, count)
      .reduce((sum, length) => sum + length, 0);
  return sumOf(planOf(rules), ({ questions, stocks }) => {
    // Levels that share their questions hold each of them once.
    const shared = sumOf(stocks, ({ drawn }) => drawn) > questions.length;
    return shared
      ? longest(questions)
      : sumOf(stocks, (stock) => longest(stock.questions, stock.drawn));
  });
}

/** Refuses the rules of a game that could be saved and then not loaded. */
function checkHand(rules: QuizParsedRules): Parsed {
  if (!rules.questions || longestHand(rules) <= MAX_HAND_LENGTH) return right(rules);
  const fault = quizProblem('questions-too-long');
  return left(refuseField('invalid-rules', 'rules.questions', fault));
}

/** A square with a name or fields is given as an object. Its kind goes in `board`, and the rest in `sites`. */
function splitSites(input: Saved): Saved {
  const { board, sites = {} } = input;
  if (!Array.isArray(board) || !board.some(isRecord) || !isRecord(sites)) return input;
  const given = board.flatMap((square: unknown, at) => {
    if (!isRecord(square)) return [];
    const { kind: _, ...fields } = square;
    return [[at, fields]];
  });
  const kinds = board.map((square: unknown) => (isRecord(square) ? square.kind : square));
  return { ...input, board: kinds, sites: { ...sites, ...Object.fromEntries(given) } };
}

/** Checks each square by its rule, which may fill in its fields' defaults. */
function parseSites(rules: QuizParsedRules, { squares, rules: list, enabled }: Rulebook): Parsed {
  const sites: Record<number, object> = {};
  for (const [at, kind] of rules.board.entries()) {
    const [rule, path] = [squares.get(kind) ?? {}, `rules.board.${at}`];
    const site = parseOwnFields(rule, { ...rules.sites?.[at] }, ['name'], 'invalid-rules', path);
    if (isLeft(site)) return site;
    const flaw = pieceFlaw(squares.get(kind)?.validate?.({ ...site.right, kind }, rules), path);
    if (flaw) return unlessFlawed(rules, flaw, 'invalid-rules');
    if (Object.keys(site.right).length > 0) sites[at] = site.right;
  }
  const flaw = firstFlaw(list, (rule) =>
    enabled.has(rule.name) && (rule.enabled?.(rules) ?? true)
      ? rule.validateRules?.(rules)
      : undefined,
  );
  const hasSites = rules.sites ?? Object.keys(sites).length > 0;
  return unlessFlawed(hasSites ? { ...rules, sites } : rules, flaw, 'invalid-rules', 'rules.');
}

export function rulesParser(rulebook: Rulebook, added: AddedFields): (input: Saved) => Parsed {
  const shape = rulesShape([...rulebook.squares.keys()], added.rules);
  return (input) =>
    pipe(
      parseShape(shape, splitSites(input), 'invalid-rules', 'rules'),
      flatMap((rules) => parseSites(rules, rulebook)),
      flatMap(checkHand),
    );
}
