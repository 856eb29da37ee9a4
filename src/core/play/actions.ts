// The actions that both games share: how each is checked, and what it does when its time comes.

import { type Either, flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { memoize } from '../engine/lookup.js';
import { cleanName, playerOf } from '../kit/players.js';
import { BoardRulesError, type RuleError, refuseField, refuseWith } from '../model/errors.js';
import { clone, copyIn, isRecord } from '../model/json.js';
import { parseShape, text, wholeNumber } from '../model/shape.js';
import { BANK, type PlayerId, type Tagged } from '../model/state.js';
import { orFault, parseTagged } from '../rules/faults.js';
import type { ActionRule, ActionShapes, Ending, Game, Reader } from '../rules/game.js';
import type { Action, RuleView } from '../rules/state.js';
import { pay } from './payments.js';
import { isPresent, resumePhase } from './phases.js';
import { endTurnLater, proposeEnding } from './turns.js';

/** Far more than one move needs, unless an extension's effects set each other off for ever. */
const MAX_ACTIONS = 10_000;
const MAX_ACTION_VALUES = 10_000;

interface Payment {
  amount: number;
  reason: string;
  square: number | null;
}

interface ActionFields {
  grant: Payment & { player: PlayerId };
  charge: Payment & { from: PlayerId; to: PlayerId };
  missTurn: { player: PlayerId };
  endTurn: { player: PlayerId };
  startWith: { player: PlayerId };
  removePlayer: { player: PlayerId };
  renamePlayer: { player: PlayerId; name: string };
  mark: { square: number; label: string | null };
  ask: { phase: Tagged };
  emit: { event: Tagged };
  later: { step: Tagged };
  endGame: Ending;
}

export const onlyPlayer = ({ player }: ActionShapes) => ({ player });

const tagged = () => v.looseObject({ type: text() });

export const SHARED_ACTIONS: { [Name in keyof ActionFields]: ActionRule<ActionFields[Name]> } = {
  grant: {
    fields: ({ player, payment }) => ({ player, ...payment }),
    take: (game, { player, amount, reason, square }) =>
      pay(game, BANK, player, amount, reason, square),
  },
  charge: {
    fields: ({ playerOrBank, payment }) => ({ from: playerOrBank, to: playerOrBank, ...payment }),
    take(game, { from, to, amount, reason, square }) {
      if (from === to || !isPresent(game, from) || !isPresent(game, to)) return;
      if (from === BANK) pay(game, from, to, amount, reason, square);
      else game.rulebook.base.demand(game, from, to, amount, reason, square);
    },
  },
  missTurn: {
    fields: onlyPlayer,
    take: ({ now }, { player }) => now.state.turnsToMiss?.push(player),
  },
  endTurn: { fields: onlyPlayer, take: (game, { player }) => endTurnLater(game, player) },
  startWith: {
    fields: onlyPlayer,
    take(game, { player }) {
      const { state } = game.now;
      if (state.moveNumber > 0) return;
      state.current = player;
      state.firstPlayer = player;
      game.rulebook.base.resetTurn(game, player);
      const started = { type: 'startsFirst', player };
      game.now.emit(started);
    },
  },
  removePlayer: {
    fields: onlyPlayer,
    take: (game, { player }) => game.rulebook.base.removePlayer(game, player),
  },
  renamePlayer: {
    fields: ({ player }) => ({ player, name: text() }),
    take({ now }, { player, name }) {
      const seated = playerOf(now.state, player);
      // The name is cleaned and not refused, so that a stored history with such a name still replays.
      const to = cleanName(name) || seated.name;
      const renamed = { type: 'renamed', player, from: seated.name, to };
      now.emit(renamed);
      seated.name = to;
    },
  },
  mark: {
    fields: ({ square }) => ({ square, label: v.nullable(text()) }),
    take({ now: { state }, rule: { name: by } }, { square, label }) {
      const others = (state.marks ?? []).filter((mark) => mark.square !== square || mark.by !== by);
      state.marks = label === null ? others : [...others, { square, by, label }];
    },
  },
  ask: { fields: () => ({ phase: tagged() }), take: (game, { phase }) => resumePhase(game, phase) },
  emit: { fields: () => ({ event: tagged() }), take: ({ now }, { event }) => now.emit(event) },
  later: {
    fields: () => ({ step: tagged() }),
    take: (game, { step }) => game.rule.steps?.[step.type]?.play(game, step),
  },
  endGame: {
    fields: ({ player }) => ({ reason: text(), winners: v.optional(v.array(player)) }),
    take: (game, { reason, winners }) => proposeEnding(game, reason, winners),
  },
};

function shapesIn({ view, rulebook }: Reader): ActionShapes {
  const square = wholeNumber(0, view.squares.length - 1);
  return {
    player: wholeNumber(1, view.players.length),
    playerOrBank: wholeNumber(0, view.players.length),
    square,
    payment: { amount: rulebook.base.amountShape(), reason: text(), square: v.nullable(square) },
  };
}

/** Building a schema costs more than running it, so each is kept with the game's rules. */
const schemasUnder = /* @__PURE__ */ memoize(
  (_: RuleView['rules']) => new Map<string, v.GenericSchema<unknown, Record<string, unknown>>>(),
);

function ownEntry<Entry>(table: Readonly<Record<string, Entry>> | undefined, name: string) {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

const isTagged = (value: unknown): value is Tagged =>
  isRecord(value) && typeof value.type === 'string';

/** An extension may ask for, go on with and emit only what is its own. */
function parseOwnPart(
  { rule, rulebook }: Reader,
  name: string,
  fields: Record<string, unknown>,
): Either<RuleError, object> {
  const code = 'invalid-action';
  const key = name === 'ask' ? 'phase' : name === 'later' ? 'step' : 'event';
  const part = fields[key];
  if (!isTagged(part)) return right(fields);
  if (key === 'event') {
    if (rulebook.words?.libraryEvents.includes(part.type)) {
      return left(refuseField(code, 'emit.event.type', 'is the library’s own'));
    }
    if (!rule.events) return right(fields);
  }
  const own =
    key === 'phase'
      ? ownEntry(rule.phases, part.type) && rulebook.phases.get(part.type)
      : ownEntry(key === 'step' ? rule.steps : rule.events, part.type);
  return pipe(
    parseTagged(own, part, code, `${name}.${key}`),
    map((parsed) => ({ [key]: parsed })),
  );
}

/** Checks an action's fields, as the extension gives them or as a save has them. */
export function parseAction(game: Reader, name: string, given: unknown): Either<RuleError, object> {
  const rule = ownEntry(game.rulebook.base.actions, name);
  if (!rule) return left(refuseField('invalid-action', name, 'is no action'));
  const schemas = schemasUnder(game.rules);
  const key = `${name} ${game.view.players.length}`;
  const schema = schemas.get(key) ?? v.strictObject(rule.fields(shapesIn(game)));
  schemas.set(key, schema);
  return pipe(
    parseShape(schema, given, 'invalid-action', name),
    flatMap((fields) => parseOwnPart(game, name, fields)),
  );
}

export function queueAction(game: Game, name: string, given: object): void {
  const { progress } = game.now;
  const by = game.rule.name;
  const parsed = pipe(
    copyIn(given, 'invalid-action', name, MAX_ACTION_VALUES),
    flatMap((copy) => parseAction(game, name, copy)),
  );
  progress.queued.push({ by, name, fields: clone(orFault(game, parsed)) });
  if (++progress.actionCount <= MAX_ACTIONS) return;
  const message = `The ${by} extension has set off more than ${MAX_ACTIONS} actions in one move.`;
  throw new BoardRulesError(
    refuseWith('runaway-extension', { extension: by, limit: MAX_ACTIONS }, message),
  );
}

export function takeAction(game: Game, { by, name, fields }: Action): void {
  const { base, rules } = game.rulebook;
  const hasLeft = 'player' in fields && !base.isIn(game.view, Number(fields.player));
  if (hasLeft) return;
  base.actions[name]?.take(game.as(rules.findIndex((rule) => rule.name === by)), fields);
}
