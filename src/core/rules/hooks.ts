// Each hook is composed once for a list of rules. Calling the result allocates nothing.

import * as v from 'valibot';
import { text, wholeNumber } from '../model/shape.js';
import type { Move, Outcome } from '../model/state.js';
import { checked, checkedPlayer } from './faults.js';
import type { ComposedHooks, Game, Reader, Rule } from './game.js';
import { asError } from './refusals.js';

/** The rules that are switched on, each with its index in the variant's list. */
export type Enabled<Kind = Rule> = readonly { readonly rule: Kind; readonly owner: number }[];

function usersOf<Kind, Hook>(rules: Enabled<Kind>, pick: (rule: Kind) => Hook | undefined) {
  const users = rules.flatMap(({ rule, owner }) => {
    const hook = pick(rule);
    return hook ? [{ hook, owner }] : [];
  });
  return users.length > 0 ? users : undefined;
}

/** Composes a hook that is given the value so far, and gives the next. */
export function chain<Kind, Value, Subject, Played extends Reader>(
  rules: Enabled<Kind>,
  pick: (rule: Kind) => ((value: Value, subject: Subject, game: Played) => Value) | undefined,
  check: (value: Value, game: NoInfer<Played>) => Value,
) {
  const users = usersOf(rules, pick);
  if (!users) return undefined;
  return (first: Value, subject: Subject, game: Played): Value => {
    let value = first;
    for (const { hook, owner } of users) {
      const own = game.as(owner);
      value = check(hook(value, subject, own), own);
    }
    return value;
  };
}

/** Composes a hook that every rule runs. */
export function each<Kind, Played extends Game, Values extends unknown[]>(
  rules: Enabled<Kind>,
  pick: (rule: Kind) => ((game: Played, ...values: Values) => void) | undefined,
) {
  const users = usersOf(rules, pick);
  if (!users) return undefined;
  return (game: Played, ...values: Values): void => {
    for (const { hook, owner } of users) hook(game.as(owner), ...values);
  };
}

/** Composes a hook that stops at the first rule that gives an answer. */
export function firstAnswer<Kind, Played extends Reader, Answer, Subject = void>(
  rules: Enabled<Kind>,
  pick: (rule: Kind) => ((game: Played, subject: Subject) => Answer | undefined) | undefined,
) {
  const users = usersOf(rules, pick);
  if (!users) return undefined;
  return (game: Played, subject: Subject): Answer | undefined => {
    for (const { hook, owner } of users) {
      const answer = hook(game.as(owner), subject);
      if (answer) return answer;
    }
    return undefined;
  };
}

/** Composes a hook whose rules each give a list. */
export function joined<Kind, Played extends Reader, Subject, Item>(
  rules: Enabled<Kind>,
  pick: (rule: Kind) => ((subject: Subject, game: Played) => readonly Item[]) | undefined,
) {
  const users = usersOf(rules, pick);
  if (!users) return undefined;
  // `advise` is asked before every move of a bot, and `flatMap` is several times slower than this loop.
  return (subject: Subject, game: Played): Item[] => {
    const items: Item[] = [];
    for (const { hook, owner } of users) items.push(...hook(subject, game.as(owner)));
    return items;
  };
}

function checkedOutcome(outcome: Outcome | null, game: Reader): Outcome | null {
  if (outcome === null) return null;
  const winners = v.array(wholeNumber(1, game.view.players.length));
  return checked(game, 'outcome', v.object({ reason: text(), winners }), outcome);
}

function checkedScore(score: number, game: Reader): number {
  if (Number.isFinite(score)) return score;
  return checked(game, 'score', v.pipe(v.number(), v.finite()), score);
}

export function sharedHooks(rules: Enabled): ComposedHooks {
  const outcome = chain(
    rules,
    ({ outcome }) =>
      outcome &&
      ((proposed: Outcome | null, _: undefined, game: Reader) => outcome(proposed, game)),
    checkedOutcome,
  );
  const advise = joined(
    rules,
    ({ advise }) => advise && ((player: number, game: Reader) => advise(game.view, player, game)),
  );
  return {
    checkMove: firstAnswer(
      rules,
      ({ checkMove }) =>
        checkMove && ((game: Reader, move: Move) => asError(checkMove(game, move), game)),
    ),
    nextPlayer: chain(
      rules,
      (rule) => rule.nextPlayer,
      (player, game) => checkedPlayer(player, game, 'nextPlayer'),
    ),
    score: chain(rules, (rule) => rule.score, checkedScore),
    outcome: outcome && ((proposed, game) => outcome(proposed, undefined, game)),
    advise: advise && ((_, player, game) => advise(player, game)),
    validate: firstAnswer(rules, (rule) => rule.validate),
    onGameStarted: each(rules, (rule) => rule.onGameStarted),
    onTurnStarted: each(rules, (rule) => rule.onTurnStarted),
    onLanded: each(rules, (rule) => rule.onLanded),
    onPaid: each(rules, (rule) => rule.onPaid),
  };
}
