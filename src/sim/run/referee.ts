import { isLeft } from 'fp-ts/lib/Either.js';
import { castDraft, type Draft, freeze } from 'immer';
import { type Chooser, nameOf } from '../../bots/bot.js';
import { type AnyBot, seat } from '../../bots/seating.js';
import { playMove, refusalOf } from '../../core/engine/moves.js';
import { defaultMove } from '../../core/engine/queries.js';
import { isRecord } from '../../core/model/json.js';
import {
  type GameState,
  type GameView,
  HOST,
  type Move,
  type PlayerId,
  type Tagged,
} from '../../core/model/state.js';
import type { AnyVariant, Context, GameTypes } from '../../core/model/variant.js';
import { isClassic } from '../../games/classic/model/family.js';
import { isPlaying } from '../../games/classic/operations/holdings.js';
import { classicBase } from '../../games/classic/runtime/base.js';
import { failure, reasonOf, type SimulationErrorCode } from '../errors.js';
import { admit } from './admit.js';
import { ProtectedViews } from './protected-views.js';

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
  readonly onEvent?: (event: Tagged, state: GameState, game: number) => void;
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
interface SeatedBot {
  readonly player: PlayerId;
  readonly trusted: boolean;
  readonly choose: Chooser<GameView, Move>;
}

/** Classic says when a player who is not awaited may act. In other games, their bots must know. */
function mayActOutOfTurn(view: GameView, player: PlayerId): boolean {
  return !isClassic(view) || (classicBase.isAtRest(view.phase) && isPlaying(view, player));
}

/** Seats the bots of one game, asks each for its moves, and plays only legal ones. */
export class Referee {
  private readonly state: Draft<GameState>;
  private readonly seated: SeatedBot[] = [];
  private readonly actsOutOfTurn: boolean;
  private readonly views: ProtectedViews;

  constructor(
    private readonly match: Match,
    private readonly context: Context<GameTypes>,
  ) {
    const { variant, state, bots } = match;
    this.state = castDraft(state);
    for (const bot of bots) this.seated.push(this.seatFor(bot, this.seated.length + 1));
    this.actsOutOfTurn = this.seated.some(({ choose }) => choose.outOfTurn);
    this.views = new ProtectedViews(variant, state);
  }

  /** Plays the next move of the game, and returns it. Of several awaited players, the first acts. */
  playNext(): Move {
    const actor: PlayerId | undefined = this.match.variant.awaiting(this.state)[0];
    if (actor === undefined) throw this.stalled('is not over, but awaits nobody');
    const interruption = this.actsOutOfTurn ? this.playOutOfTurn(actor) : undefined;
    if (interruption) return interruption;
    return actor === HOST ? this.playForHost() : this.playFrom(this.seated[actor - 1], actor);
  }

  /** The error for the move just played, which was one too many for its turn. */
  loop(move: Move, moves: number) {
    const deed = `has not ended the turn in ${moves} moves, and goes on with ${spell(move)}`;
    const moment = this.moment(this.state.moveNumber);
    return move.player === HOST
      ? failure('game-stalled', `${moment}, the game loops: the host ${deed}.`)
      : failure('bot-loop', `${moment}, ${this.culprit(move.player)} ${deed}.`);
  }

  private seatFor(bot: AnyBot, player: PlayerId): SeatedBot {
    const { variant, state, seed } = this.match;
    const trusted = Boolean(bot.trusted);
    try {
      if (!trusted) freeze(state.rules, true);
      const choose = seat(bot, variant, state, player, seed);
      if (typeof choose === 'function') return { player, trusted, choose };
      throw new TypeError('A bot must return the function that chooses its moves.');
    } catch (error) {
      throw this.blame('bot-failed', player, `could not sit down: ${reasonOf(error)}`, error);
    }
  }

  private playForHost(): Move {
    const { variant, state, bots } = this.match;
    if (bots[state.current - 1].hosts) return this.playFrom(this.seated[state.current - 1], HOST);
    const move = defaultMove(variant, state, HOST);
    if (!move) throw this.stalled('awaits the host, who has no default move');
    return this.play(move);
  }

  /** Asks the others in turn order from the awaited player, and plays the first move that is given. */
  private playOutOfTurn(actor: PlayerId): Move | undefined {
    const { seated, state } = this;
    for (let step = 0; step < seated.length; step++) {
      const bot = seated[(actor + step) % seated.length];
      const { player, choose } = bot;
      if (player === actor || !choose.outOfTurn || !mayActOutOfTurn(state, player)) continue;
      const move = this.ask(bot, choose.outOfTurn, player);
      if (move !== undefined) return this.play(this.vet(move, bot, player));
    }
    return undefined;
  }

  private playFrom(seated: SeatedBot, actor: PlayerId): Move {
    const { state } = this;
    const { moveNumber } = state;
    const { trusted } = seated;
    const move = this.ask(seated, seated.choose, actor);
    try {
      if (trusted && this.tryMove(move, actor)) return move;
    } catch (error) {
      // Until it is counted the move is only being checked, and `vet` will say what it lacks.
      if (state.moveNumber !== moveNumber) throw error;
    }
    return this.play(this.vet(move, seated, actor));
  }

  /** Plays a move if it is the actor's and its rule allows it. Its shape is not checked. */
  private tryMove(move: Move, actor: PlayerId): boolean {
    const { match, state, context } = this;
    const rule = match.variant.moves[move.type];
    if (move.player !== actor || refusalOf(match.variant, state, move, context, rule)) return false;
    playMove(rule, state, move, context);
    return true;
  }

  private play(move: Move): Move {
    playMove(this.match.variant.moves[move.type], this.state, move, this.context);
    return move;
  }

  private ask<Answer>(
    seated: SeatedBot,
    choose: (view: GameView) => Answer,
    actor: PlayerId,
  ): Answer {
    const view = seated.trusted ? this.state : this.views.viewFor(actor);
    try {
      return choose(view);
    } catch (error) {
      throw this.blame('bot-failed', seated.player, `threw: ${reasonOf(error)}`, error);
    }
  }

  private vet(input: unknown, { player }: SeatedBot, actor: PlayerId): Move {
    const illegal = (reason: string) =>
      this.blame('illegal-bot-move', player, `chose ${spell(input)}. ${reason}`);
    if (isRecord(input) && typeof input.player === 'number' && input.player !== actor) {
      throw illegal(`It was asked to move as player ${actor}.`);
    }
    const move = admit(this.match.variant, this.match.state, input, this.context);
    if (isLeft(move)) throw illegal(`${move.left.message} (${move.left.code})`);
    return move.right;
  }

  private moment(move = this.state.moveNumber + 1): string {
    return `In game ${this.match.game}, at move ${move}`;
  }

  private culprit(player: PlayerId): string {
    return `bot "${nameOf(this.match.bots[player - 1])}" (player ${player})`;
  }

  private blame(code: SimulationErrorCode, player: PlayerId, deed: string, cause?: unknown) {
    return failure(code, `${this.moment()}, ${this.culprit(player)} ${deed}`, cause);
  }

  private stalled(complaint: string) {
    return failure('game-stalled', `${this.moment()}, the game ${complaint}.`);
  }
}
