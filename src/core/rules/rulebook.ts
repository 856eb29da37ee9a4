// Composes a list of rules into tables. A later rule that has the name of an earlier one replaces it.

import type { BaseGame, Owned, OwnedMove, Rule, Rulebook } from './game.js';
import { type Enabled, sharedHooks } from './hooks.js';
import { asError } from './refusals.js';

type EntryOf<Table extends 'cards' | 'squares' | 'phases' | 'moves'> = NonNullable<
  ReturnType<Rulebook[Table]['get']>
>;

/** What a rule that replaces nothing is given as `replaced`. */
export const nothing = () => undefined;
export const noMoves = () => [];

export function tableOf<Kind, Entry, Made>(
  rules: Enabled<Kind>,
  pick: (rule: Kind) => Readonly<Record<string, Entry | undefined>> | undefined,
  make: (entry: Owned<Entry>, replaced: Made | undefined, name: string, rule: Kind) => Made,
): Map<string, Made> {
  const table = new Map<string, Made>();
  for (const { rule, owner } of rules) {
    for (const [name, entry] of Object.entries(pick(rule) ?? {})) {
      if (entry) table.set(name, make({ ...entry, owner }, table.get(name), name, rule));
    }
  }
  return table;
}

function cardRule(card: EntryOf<'cards'>, old?: EntryOf<'cards'>): EntryOf<'cards'> {
  if (!old) return card;
  return {
    shape: old.shape,
    validate: old.validate,
    ...card,
    play: (game, player, drawn) =>
      card.play(game, player, drawn, () => old.play(game.as(old.owner), player, drawn, nothing)),
  };
}

function squareRule(square: EntryOf<'squares'>, old?: EntryOf<'squares'>): EntryOf<'squares'> {
  if (!old) return square;
  return {
    shape: old.shape,
    validate: old.validate,
    ...square,
    land: (game, player, site) =>
      square.land(game, player, site, () => old.land(game.as(old.owner), player, site, nothing)),
  };
}

/** A field that the new phase leaves out stays as it was. */
function phaseRule(rule: EntryOf<'phases'>, old?: EntryOf<'phases'>): EntryOf<'phases'> {
  if (!old) return rule;
  const { owner, awaiting, answers: oldAnswers, isValid, resume } = old;
  const inherited: Partial<EntryOf<'phases'>> = {
    shape: old.shape,
    awaiting: awaiting && ((phase, game) => awaiting(phase, game.as(owner))),
    answers: oldAnswers && ((game, phase, id) => oldAnswers(game.as(owner), phase, id, noMoves)),
    isValid: isValid && ((game, phase) => isValid(game.as(owner), phase)),
    resume: resume && ((game, phase) => resume(game.as(owner), phase)),
  };
  const { answers } = rule;
  if (!answers) return { ...inherited, ...rule };
  return {
    ...inherited,
    ...rule,
    answers: (game, phase, id, listed) =>
      answers(game, phase, id, () => inherited.answers?.(game, phase, id, listed) ?? listed()),
  };
}

/** A field that the new move leaves out stays as it was. */
function replacing(move: OwnedMove, old: OwnedMove): OwnedMove {
  const { owner, examples } = old;
  return {
    ...move,
    shape: move.shape ?? old.shape,
    by: move.by ?? old.by,
    keepsPhase: move.keepsPhase ?? old.keepsPhase,
    listOrder: move.listOrder ?? old.listOrder,
    closes: [...move.closes, ...old.closes],
    examples: move.examples ?? (examples && ((game, id) => examples(game.as(owner), id))),
    check(game, played, phase) {
      const earlier = game.as(owner);
      const replaced = () => asError(old.check?.(earlier, played, phase, nothing), earlier);
      return move.check ? move.check(game, played, phase, replaced) : replaced();
    },
    play: (game, played, phase) =>
      move.play(game, played, phase, () => old.play(game.as(owner), played, phase, nothing)),
  };
}

function movesOf(rules: Enabled): Map<string, OwnedMove> {
  return tableOf(
    rules,
    (rule) => rule.moves,
    (entry, old: OwnedMove | undefined, type, { phases: own = {} }) => {
      const { owner, during, shape, by, keepsPhase, listOrder, check, play, examples } = entry;
      const phases = during === 'rest' || during === 'any' ? [] : [during].flat();
      const closes = phases.filter((phase) => Object.hasOwn(own, phase));
      // Every move has the same fields in the same order, so that reading them stays quick.
      const rule = { during, shape, by, keepsPhase, listOrder, check, play, examples };
      const move = { owner, type, phases, closes, ...rule };
      return old ? replacing(move, old) : move;
    },
  );
}

const orderOf = ({ phases, listOrder = 0 }: OwnedMove) =>
  phases.length > 0 ? Number.MIN_SAFE_INTEGER : listOrder;

export function composeRules(base: BaseGame, rules: readonly Rule[], enabled: Enabled): Rulebook {
  const moves = movesOf(enabled);
  return {
    base,
    rules,
    enabled: new Set(enabled.map(({ rule }) => rule.name)),
    hooks: sharedHooks(enabled),
    cards: tableOf(enabled, (rule) => rule.cards, cardRule),
    squares: tableOf(enabled, (rule) => rule.squares, squareRule),
    phases: tableOf(enabled, (rule) => rule.phases, phaseRule),
    moves,
    // Two extensions may use one name for steps that they take with `later`.
    steps: tableOf(
      enabled.toReversed(),
      (rule) => rule.steps,
      (step) => step,
    ),
    listing: [...moves.values()].sort((a, b) => orderOf(a) - orderOf(b)),
  };
}
