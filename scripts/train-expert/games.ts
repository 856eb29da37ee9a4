// Plays the training games, and keeps what the fit needs from them.

import { positionOf } from '../../src/bots/expert/classic-adapter.js';
import { FEATURES, writeFeatures } from '../../src/bots/expert/model/features.js';
import type { Position } from '../../src/bots/expert/model/position.js';
import { Scenario } from '../../src/bots/expert/model/scenario.js';
import { type Deal, dealsFor, offerOf, pricesOf } from '../../src/bots/expert/play/deals.js';
import { type Bot, defineBot } from '../../src/bots/index.js';
import type { ClassicMove, ClassicTypes, ClassicView } from '../../src/index.js';
import { simulate } from '../../src/sim/index.js';
import { KINDS, type Table } from './league.js';
import type { Random } from './random.js';

/** One moment of a game. */
export interface Sample {
  /** The players who are still in the game. */
  readonly playing: readonly number[];
  /** A row for each of them. */
  readonly features: Float32Array;
}

export interface Game {
  /** By player: the index in `KINDS` of the bot. */
  readonly kinds: readonly number[];
  /** By player: their share of the win. */
  readonly result: readonly number[];
  /** In the order of play. */
  readonly samples: readonly Sample[];
}

/** What a bot said when it was asked about an offer. The offer was not really made. */
export interface Answer {
  readonly position: Position;
  readonly deal: Deal;
  readonly price: number;
  readonly accepted: boolean;
}

/** A game that is not over after this many rounds teaches nothing about winning. */
const MAX_ROUNDS = 150;

/** Half the time a sensible deal, and otherwise any lots at all, at a price that may be absurd. */
function randomTerms(position: Position, player: number, isSensible: boolean, random: Random) {
  const { board, owners, levels, playing } = position;
  const other = random.oneOf(playing.filter((id) => id !== player));
  const someLots = (owner: number) =>
    board.groups
      .filter(({ lots }) => lots.every(({ index }) => levels[index] === 0) && random.chance(0.3))
      .flatMap(({ lots }) => lots.filter(({ index }) => owners[index] === owner));
  const deals = isSensible
    ? dealsFor(position, player)
    : [{ player, other, give: someLots(player), take: someLots(other) }];
  if (deals.length === 0) return undefined;
  const deal = random.oneOf(deals);
  const { list, lowest, highest } = pricesOf(deal, position);
  const low = Math.max(lowest, Math.round(list - 5 * board.unit));
  const high = Math.min(highest, Math.round(list + 5 * board.unit));
  if (low > high || deal.give.length + deal.take.length === 0) return undefined;
  return { deal, price: random.integer(low, high) };
}

/** Sits between the simulator and the bots of one table. */
class Recorder {
  readonly answers: Answer[] = [];
  samples: Sample[] = [];
  private readonly choosers: ((view: ClassicView) => ClassicMove)[] = [];
  /** The round in which a random trade is forced on two players, so that bad deals are seen too. */
  private forcedRound = Infinity;
  private isForcing = false;
  private hasTraded = false;

  constructor(
    private readonly random: Random,
    private readonly lastRound: number,
  ) {}

  startGame(): void {
    const { random } = this;
    this.samples = [];
    this.forcedRound = random.chance(0.6) ? random.integer(2, this.lastRound) : Infinity;
  }

  watch(bot: Bot<ClassicTypes>): Bot<ClassicTypes> {
    return defineBot({ trusted: true }, (seating) => {
      const { player, lookup } = seating;
      if (!lookup) throw new Error('The simulator gave the bot no lookup.');
      const choose = bot(seating);
      this.choosers[player] = choose;
      return (view) => {
        const move = this.intervene(view, player, () => positionOf(view, lookup)) ?? choose(view);
        if (move.type === 'acceptTrade') this.hasTraded = true;
        return move;
      };
    });
  }

  private intervene(view: ClassicView, player: number, position: () => Position) {
    const { phase, round, players } = view;
    const { random } = this;
    if (phase.type === 'trade' && this.isForcing) {
      this.isForcing = false;
      // The result no longer follows from the earlier positions.
      this.samples = [];
      return { type: 'acceptTrade', player, id: phase.id } as const;
    }
    if (phase.type !== 'roll') return undefined;
    // Long games are sampled more thinly, so that they do not outweigh the rest.
    if (this.hasTraded || random.chance(1 / (players.length * (2 + round / 12)))) {
      this.sample(position());
    }
    if (round < 40 && random.chance(0.03)) this.ask(view, position(), player);
    return round >= this.forcedRound && random.chance(0.5) && view.turn.offers.length === 0
      ? this.force(position(), player)
      : undefined;
  }

  private sample(position: Position): void {
    const { playing, cash } = position;
    const features = new Float64Array(playing.length * FEATURES.length);
    writeFeatures(new Scenario(position), cash, features);
    this.samples.push({ playing, features: Float32Array.from(features) });
    this.hasTraded = false;
  }

  private ask(view: ClassicView, position: Position, player: number): void {
    const terms = randomTerms(position, player, true, this.random);
    if (!terms) return;
    const { to, give, take } = offerOf(terms.deal, terms.price);
    const phase = { type: 'trade', id: 0, from: player, to, give, take, debt: null } as const;
    const accepted = this.choosers[to]({ ...view, phase }).type === 'acceptTrade';
    this.answers.push({ position, ...terms, accepted });
  }

  private force(position: Position, player: number): ClassicMove | undefined {
    const terms = randomTerms(position, player, this.random.chance(0.6), this.random);
    if (!terms) return undefined;
    this.forcedRound = Infinity;
    this.isForcing = true;
    return offerOf(terms.deal, terms.price);
  }
}

/** Plays some games at one table. */
export function playAt({ entrants, rules }: Table, count: number, random: Random) {
  const recorder = new Recorder(random, rules.maxRounds ?? 20);
  const games: Game[] = [];
  recorder.startGame();
  simulate({
    variant: 'classic',
    bots: entrants.map(({ bot }) => recorder.watch(bot)),
    rules,
    games: count,
    seed: random.integer(0, 2 ** 30),
    rotateSeats: true,
    maxTurns: MAX_ROUNDS * entrants.length,
    onGame({ seats, outcome }) {
      const winners = outcome?.winners ?? [];
      if (winners.length > 0) {
        games.push({
          kinds: seats.map((at) => KINDS.indexOf(entrants[at].kind)),
          result: seats.map((_, seat) => (winners.includes(seat + 1) ? 1 / winners.length : 0)),
          samples: recorder.samples,
        });
      }
      recorder.startGame();
    },
  });
  return { games, answers: recorder.answers };
}
