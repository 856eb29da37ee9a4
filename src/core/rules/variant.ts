// Makes a `Variant` from a list of rules and from the members that only its game can write.

import { isRight } from 'fp-ts/lib/Either.js';
import { castDraft, type Draft } from 'immer';
import { flawOf, flawUnless } from '../kit/flaws.js';
import type { RuleError } from '../model/errors.js';
import type { Emitter } from '../model/events.js';
import { clone } from '../model/json.js';
import type { Move, Tagged, Viewer } from '../model/state.js';
import type { AnyVariant, GameTypes, Variant } from '../model/variant.js';
import { parseAction } from '../play/actions.js';
import { finishMove } from '../play/agenda.js';
import { candidateMoves, checkMove, playMove } from '../play/moves.js';
import { awaitedIn, isValidPhase } from '../play/phases.js';
import { deferToLast } from '../play/turns.js';
import { problem } from '../words/problems.js';
import type { OwnedMove, Reader, Rule } from './game.js';
import { withSender } from './members.js';
import type { Recipe } from './recipe.js';
import { ruleOff, wrongPhase } from './refusals.js';
import { composeRules } from './rulebook.js';
import type { Runtime } from './runtime.js';
import type { RuleState, RuleView } from './state.js';
import { FORMAT } from './stored.js';

function moveRule(runtime: Runtime, { type, shape, by, owner, phases }: OwnedMove) {
  return {
    shape: by === 'member' ? withSender(shape) : shape,
    by: by === 'anyone' ? undefined : by,
    check(view: RuleView, move: Move) {
      const game = runtime.gameOf(view);
      const rule = game.rulebook.moves.get(type);
      if (rule) return checkMove(game, rule, move);
      return phases.length > 0 ? wrongPhase(game) : ruleOff(game.rulebook.rules[owner].name);
    },
    play(state: Draft<RuleState>, move: Move, context: Emitter<Tagged>) {
      const game = runtime.beginMove(state, context);
      const rule = game.rulebook.moves.get(type);
      if (rule) playMove(game, rule, move);
    },
  };
}

/** Lets the rules see the game begin. What they do shows in the first state's events. */
function openGame(runtime: Runtime, state: Draft<RuleState>, position: object): void {
  const game = runtime.beginMove(state, { emit: (event) => state.events.push(clone(event)) });
  deferToLast(game, { type: 'firstTurn' });
  game.rulebook.hooks.onGameStarted?.(game, position);
  finishMove(game);
}

function areActionsValid(game: Reader, { hidden, agenda }: RuleState): boolean {
  return (hidden.actions ?? []).every(({ by, name, fields, depth }) => {
    const owner = game.rulebook.rules.findIndex((rule) => rule.name === by);
    return (
      owner >= 0 && depth <= agenda.length && isRight(parseAction(game.as(owner), name, fields))
    );
  });
}

function membersFlaw({ members = [], players, hidden }: RuleState): RuleError | undefined {
  const all = [...members, ...(hidden.formerMembers ?? [])];
  const areSound =
    all.every(({ player }) => player <= players.length) &&
    new Set(all.map(({ member }) => member)).size === all.length;
  return flawUnless(areSound, 'members', problem('misfit'));
}

/** Finds a phase or an agenda from which play could not go on, and what the rules find impossible. */
function mechanismFlaw(game: Reader, state: RuleState): RuleError | undefined {
  const { base, steps, hooks } = game.rulebook;
  const { phase, agenda, players, squares, firstPlayer = 1, marks = [] } = state;
  const { type } = phase;
  if (state.outcome) return flawUnless(type === 'over', 'phase', problem('not-over'));
  const isWaiting = agenda.length > 0 || state.hidden.actions !== undefined;
  const isValidStep = (step: Tagged) => {
    const rule = steps.get(step.type);
    return rule !== undefined && (rule.isValid?.(game.as(rule.owner), step) ?? true);
  };
  return (
    flawUnless(firstPlayer <= players.length, 'firstPlayer', problem('not-a-player')) ??
    flawUnless(
      marks.every(({ square }) => square < squares.length),
      'marks',
      problem('off-board'),
    ) ??
    flawUnless(
      isValidPhase(game, phase) && !(base.isAtRest(phase) && isWaiting),
      'phase',
      problem('phase-misfit'),
      { type },
    ) ??
    flawUnless(agenda.every(isValidStep), 'agenda', problem('misfit')) ??
    flawUnless(areActionsValid(game, state), 'hidden.actions', problem('misfit')) ??
    hooks.validate?.(game)
  );
}

/** The moves of rules that are left out are kept, so that they can be refused with the reason. */
function movesOf(runtime: Runtime): AnyVariant['moves'] {
  const { base, rules, moves } = runtime.complete;
  const everyRule = rules.map((rule, owner) => ({ rule, owner }));
  const all = new Map([...composeRules(base, rules, everyRule).moves, ...moves]);
  return Object.fromEntries([...all].map(([type, rule]) => [type, moveRule(runtime, rule)]));
}

const withoutSecrets = ({ hidden: _, ...open }: RuleState): RuleView => open;

/** Lets each extension with a `view` hook show a viewer some of its secrets. */
function viewWithHooks(runtime: Runtime, plain: Variant<AnyRuledTypes>['view'] = withoutSecrets) {
  return (state: RuleState, viewer: Viewer, member?: string): RuleView => {
    const game = runtime.gameOf(state);
    const { rules, enabled } = game.rulebook;
    const extensions = { ...state.extensions };
    for (const [owner, { name, view }] of rules.entries()) {
      if (!view || !enabled.has(name)) continue;
      const to = { viewer, member, hidden: state.hidden.extensions?.[name] };
      extensions[name] = view(extensions[name], to, game.as(owner));
    }
    return { ...plain(state, viewer), extensions: Object.freeze(extensions) };
  };
}

type Derived = 'name' | 'version' | 'moves' | 'awaiting' | 'legalMoves' | 'standings';

interface AnyRuledTypes extends GameTypes {
  state: RuleState;
  view: RuleView;
  position: object;
}

/** The checker cannot follow a list, so this signature states that the rules define the game's moves. */
export function variantFrom<Types extends GameTypes>(
  recipe: Recipe<Rule>,
  runtime: Runtime,
  own: Omit<Variant<Types>, Derived>,
): Variant<Types>;
export function variantFrom(
  recipe: Recipe<Rule>,
  runtime: Runtime,
  own: Omit<Variant<AnyRuledTypes>, Derived>,
): AnyVariant {
  const { gameOf, complete } = runtime;
  const { reshuffle } = recipe;
  const variant: Variant<AnyRuledTypes> = {
    ...own,
    ...recipe.members,
    family: complete.base.family,
    version: FORMAT,
    // Format 2 changed how a game is stored, and not how it is played.
    playVersion: 1,
    moves: movesOf(runtime),
    view: complete.rules.some(({ view }) => view) ? viewWithHooks(runtime, own.view) : own.view,
    awaiting: (view) => awaitedIn(gameOf(view), view.phase),
    legalMoves: (view, player) => candidateMoves(gameOf(view), player),
    standings: (view) => complete.base.standings(gameOf(view)),
    advise:
      complete.hooks.advise &&
      ((view, player) => {
        const game = gameOf(view);
        return game.rulebook.hooks.advise?.(view, player, game) ?? [];
      }),
    setup(start, position) {
      const state = own.setup(start, position);
      const { onGameStarted, onTurnStarted } = gameOf(state).rulebook.hooks;
      // No rule may meet an impossible position, which `createGame` is about to refuse.
      const isNeeded = (onGameStarted ?? onTurnStarted) && !(position && flawOf(variant, state));
      if (isNeeded) openGame(runtime, castDraft(state), position ?? {});
      return state;
    },
    validate: (state, lookup) =>
      own.validate?.(state, lookup) ?? membersFlaw(state) ?? mechanismFlaw(gameOf(state), state),
    reshuffle:
      reshuffle &&
      ((state) => {
        own.reshuffle?.(state);
        reshuffle(state);
      }),
  };
  return variant;
}
