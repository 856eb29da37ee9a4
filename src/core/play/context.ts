// The objects behind `game` and `game.now`. They are made once for a state, not once for each call.

import { castDraft, type Draft } from 'immer';
import { randomInt } from '../kit/random.js';
import type { Emitter } from '../model/events.js';
import { wholeNumber } from '../model/shape.js';
import type { PlayerId, Tagged } from '../model/state.js';
import { checked, checkedAmount } from '../rules/faults.js';
import type { Game, Progress, Rule, Rulebook } from '../rules/game.js';
import { type Member, memberOf } from '../rules/members.js';
import type { ResumeStep, RuleState, RuleView } from '../rules/state.js';
import { queueAction } from './actions.js';
import { removeMember, setMember } from './members.js';
import { pay } from './payments.js';

/** What is derived once from a game's rules. */
export interface Setup<Rules = RuleView['rules'], Book = Rulebook> {
  readonly rules: Rules;
  readonly rulebook: Book;
  /** Each rule's settings, by its index. */
  readonly options: readonly unknown[];
}

const SILENT: Emitter<Tagged> = { emit() {} };

/** `game.now`. It also holds what all the rules share while they work on one state. */
export abstract class Operations<
  View extends RuleView,
  State extends RuleState,
  Derived extends Setup,
  Played extends Game,
> {
  /** It is set when a move begins. A function that only reads is not given `now`. */
  declare state: Draft<State>;
  readonly progress: Progress = {
    emitter: SILENT,
    asked: undefined,
    kept: undefined,
    ending: undefined,
    requestedEnding: undefined,
    queued: [],
    actionCount: 0,
  };
  /** An app's store may keep one object and put another game into it, which then has other rules. */
  readonly givenRules: object;
  private readonly games: (Played | undefined)[] = [];

  constructor(
    readonly view: View,
    readonly setup: Derived,
  ) {
    this.givenRules = view.rules;
  }

  protected abstract createGame(index: number): Played;

  /** The game as the rule at an index sees it. */
  gameOf(index: number): Played {
    this.games[index] ??= this.createGame(index);
    return this.games[index];
  }

  beginMove(state: Draft<State>, emitter: Emitter<Tagged>): void {
    const { progress } = this;
    this.state = state;
    progress.emitter = emitter;
    progress.asked = undefined;
    progress.kept = undefined;
    progress.ending = undefined;
    progress.requestedEnding = undefined;
    progress.actionCount = 0;
    if (progress.queued.length > 0) progress.queued = [];
  }

  pay(from: PlayerId, to: PlayerId, amount: number, reason: string, square: number | null = null) {
    const game = this.gameOf(0);
    pay(game, from, to, checkedAmount(amount, game, 'now.pay.amount'), reason, square);
  }

  emit(event: Tagged): void {
    this.progress.emitter.emit(event);
  }

  /** If a decision has been asked for already, the new one waits for it. */
  ask(phase: Tagged): void {
    const { progress } = this;
    if (progress.asked) {
      const step: ResumeStep = { type: 'resume', phase };
      this.defer(step);
    } else {
      progress.asked = phase;
    }
  }

  defer(step: Tagged): void {
    this.gameOf(0).now.state.agenda.push(step);
  }

  setMember(member: Member): void {
    setMember(this.gameOf(0), member);
  }

  removeMember(member: string): void {
    removeMember(this.gameOf(0), member);
  }

  closePhase(): void {
    this.progress.kept = undefined;
  }
}

interface Shared<View, Derived, Played> {
  readonly view: View;
  readonly setup: Derived;
  readonly state: Pick<Draft<RuleState>, 'extensions' | 'hidden'>;
  readonly progress: Progress;
  gameOf(index: number): Played;
}

/** `game`, as one rule sees it. */
export abstract class RuleContext<
  View extends RuleView,
  Derived extends Setup,
  Played extends Game,
> {
  readonly view: View;
  readonly rules: Derived['rules'];
  readonly rulebook: Derived['rulebook'];
  readonly rule: Rule;
  readonly options: unknown;

  constructor(
    private readonly shared: Shared<View, Derived, Played>,
    private readonly index: number,
  ) {
    const { rules, rulebook, options } = shared.setup;
    this.view = shared.view;
    this.rules = rules;
    this.rulebook = rulebook;
    this.rule = rulebook.rules[index];
    this.options = options[index];
  }

  get data(): unknown {
    return this.view.extensions?.[this.rule.name];
  }

  set data(data: unknown) {
    const { extensions } = this.shared.state;
    if (extensions) extensions[this.rule.name] = castDraft(data);
  }

  get hidden(): unknown {
    return this.shared.state.hidden.extensions?.[this.rule.name];
  }

  set hidden(secrets: unknown) {
    const { extensions } = this.shared.state.hidden;
    if (extensions) extensions[this.rule.name] = secrets;
  }

  memberOf(member: string): Member | undefined {
    return memberOf(this.view, member);
  }

  protected queue(name: string, fields: object): void {
    queueAction(this.shared.gameOf(this.index), name, fields);
  }

  random(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= 2 ** 32)) {
      checked(this.shared.gameOf(this.index), 'random.bound', wholeNumber(1, 2 ** 32), bound);
    }
    return randomInt(this.shared.state.hidden.random, bound);
  }

  grant(player: PlayerId, amount: number, reason: string, square: number | null = null): void {
    this.queue('grant', { player, amount, reason, square });
  }

  charge(
    from: PlayerId,
    to: PlayerId,
    amount: number,
    reason: string,
    square: number | null = null,
  ) {
    this.queue('charge', { from, to, amount, reason, square });
  }

  missTurn(player: PlayerId): void {
    this.queue('missTurn', { player });
  }

  endTurn(): void {
    this.queue('endTurn', { player: this.view.current });
  }

  startWith(player: PlayerId): void {
    this.queue('startWith', { player });
  }

  removePlayer(player: PlayerId): void {
    this.queue('removePlayer', { player });
  }

  renamePlayer(player: PlayerId, name: string): void {
    this.queue('renamePlayer', { player, name });
  }

  mark(square: number, label: string | null): void {
    this.queue('mark', { square, label });
  }

  ask(phase: Tagged): void {
    this.queue('ask', { phase });
  }

  emit(event: Tagged): void {
    this.queue('emit', { event });
  }

  later(step: Tagged): void {
    this.queue('later', { step });
  }

  endGame(reason: string, winners?: readonly PlayerId[]): void {
    this.queue('endGame', { reason, winners });
    this.shared.progress.requestedEnding ??= { reason, winners: winners && [...winners] };
  }
}
