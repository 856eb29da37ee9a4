import { isLeft } from 'fp-ts/lib/Either.js';
import { freeze } from 'immer';
import { nameOf } from '../bots/bot.js';
import { type AnyBot, seat } from '../bots/seating.js';
import { clone, isRecord } from '../core/json.js';
import { lookupFor } from '../core/lookup.js';
import { admitMove, refusalOf } from '../core/moves.js';
import { defaultMove, viewFor } from '../core/queries.js';
import { type GameState, type GameView, HOST, type Move, type PlayerId } from '../core/state.js';
import type { AnyVariant, GameTypes, Lookup } from '../core/variant.js';
import { failure, reasonOf, type SimulationErrorCode } from './errors.js';
import { type AnyRule, finderFor, type RuleFinder } from './rule-finder.js';

/** One game for bots to play. */
export interface Match {
  readonly variant: AnyVariant;
  /** A private state, which is played on in place. */
  readonly state: GameState;
  /** In turn order. */
  readonly bots: readonly AnyBot[];
  /** Seeds the bots' own streams. */
  readonly seed: string;
  readonly game: number;
}

/** A frozen copy, such as a live game would give: nothing done to it reaches the state. */
function protectedView({ variant, state }: Match, viewer: PlayerId): GameView {
  const view = viewFor(variant, { ...state }, viewer);
  return freeze({ ...clone({ ...view, rules: null }), rules: view.rules }, true);
}

function spell(move: unknown): string {
  if (move instanceof Promise) return 'a promise';
  try {
    return String(JSON.stringify(move)).slice(0, 300);
  } catch {
    return `a value of type ${typeof move}`;
  }
}

/** A bot in its place at the table. */
interface Chair {
  readonly player: PlayerId;
  readonly trusted: boolean;
  readonly choose: (view: GameView) => Move;
}

/** Seats the bots of one game, asks each for its moves, and lets only legal ones through. */
export class Referee {
  readonly lookup: Lookup<GameTypes>;
  /** The rule of the move last let through, if it has been found already. */
  rule: AnyRule | undefined;
  private readonly match: Match;
  private readonly finder: RuleFinder;
  private readonly chairs: Chair[] = [];

  constructor(match: Match) {
    this.match = match;
    this.lookup = lookupFor(match.variant, match.state);
    this.finder = finderFor(match.variant);
    for (const bot of match.bots) this.chairs.push(this.chairFor(bot, this.chairs.length + 1));
  }

  /** The next move of the game, already checked. Of several awaited players, the first acts. */
  nextMove(): Move {
    const { variant, state } = this.match;
    const awaited: PlayerId | undefined = variant.awaiting(state)[0];
    if (awaited === undefined) throw this.stalled('is not over, but awaits nobody');
    return awaited === HOST ? this.hostMove() : this.ask(this.chairs[awaited - 1], awaited);
  }

  /** The error for a move that is one too many for its turn. */
  loop(move: Move, moves: number) {
    const deed = `has not ended the turn in ${moves} moves, and goes on with ${spell(move)}`;
    if (move.player === HOST) return this.stalled(`loops: the host ${deed}`);
    return this.blame('bot-loop', move.player, `${deed}.`);
  }

  private chairFor(bot: AnyBot, player: PlayerId): Chair {
    const { variant, state, seed } = this.match;
    const trusted = Boolean(bot.trusted);
    try {
      const rules = trusted ? state.rules : freeze(state.rules, true);
      const choose = seat(bot, variant, rules, player, seed);
      if (typeof choose === 'function') return { player, trusted, choose };
      throw new TypeError('A bot must return the function that chooses its moves.');
    } catch (error) {
      throw this.blame('bot-failed', player, `could not sit down: ${reasonOf(error)}`, error);
    }
  }

  private hostMove(): Move {
    const { variant, state, bots } = this.match;
    if (bots[state.current - 1].hosts) return this.ask(this.chairs[state.current - 1], HOST);
    const move = defaultMove(variant, state, HOST);
    if (!move) throw this.stalled('awaits the host, who has no default move');
    this.rule = undefined;
    return move;
  }

  private ask({ player, trusted, choose }: Chair, actor: PlayerId): Move {
    const view = trusted ? this.match.state : protectedView(this.match, actor);
    let move: Move;
    try {
      move = choose(view);
    } catch (error) {
      throw this.blame('bot-failed', player, `threw: ${reasonOf(error)}`, error);
    }
    if (trusted && this.allows(move, actor)) return move;
    this.rule = undefined;
    return this.vet(move, player, actor);
  }

  /** The rules' own check, with no check of shape. A move that breaks it is left to `vet`. */
  private allows(move: Move, actor: PlayerId): boolean {
    const { variant, state } = this.match;
    try {
      this.rule = this.finder.find(move.type);
      return move.player === actor && !refusalOf(variant, state, move, this.lookup, this.rule);
    } catch {
      return false;
    }
  }

  private vet(input: unknown, player: PlayerId, actor: PlayerId): Move {
    const illegal = (reason: string) =>
      this.blame('illegal-bot-move', player, `chose ${spell(input)}. ${reason}`);
    if (isRecord(input) && typeof input.player === 'number' && input.player !== actor) {
      throw illegal(`It was asked to move as player ${actor}.`);
    }
    const move = admitMove(this.match.variant, this.match.state, input);
    if (isLeft(move)) throw illegal(`${move.left.message} (${move.left.code})`);
    return move.right;
  }

  private get moment(): string {
    return `In game ${this.match.game}, at move ${this.match.state.moveNumber + 1}`;
  }

  private blame(code: SimulationErrorCode, player: PlayerId, deed: string, cause?: unknown) {
    const name = nameOf(this.match.bots[player - 1]);
    return failure(code, `${this.moment}, bot "${name}" (player ${player}) ${deed}`, cause);
  }

  private stalled(complaint: string) {
    return failure('game-stalled', `${this.moment}, the game ${complaint}.`);
  }
}
