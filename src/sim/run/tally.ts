import type { CoreEvent, Moved, Paid, Rolled, TurnEnded } from '../../core/model/events.js';
import { BANK, type GameView, type Player, type PlayerId } from '../../core/model/state.js';
import type { Occupancy } from '../report/report.js';

const NOBODY = 0;

/** Sums of binary fractions are exact in any order, which sums of tenths are not. */
const GRAIN = 1024;

function isJailed(player: Player): boolean {
  return 'inJail' in player && Boolean(player.inJail);
}

/** Counts what happens as the rules tell of it, game after game, and keeps no event. */
export class Tally {
  // These two are for the game in hand, and the rest for all games.
  turns = 0;
  rolls = 0;
  readonly income: Float64Array;
  // In these two, the place after the last square counts the prisoners.
  readonly byTurn: Float64Array;
  readonly byRoll: Float64Array;
  private readonly prison: number;
  private game: GameView;
  /** Whose roll is still being settled, and where it has taken them so far. */
  private roller: PlayerId = NOBODY;
  private reached = 0;

  constructor(game: GameView) {
    const size = Math.max(game.squares.length, 1);
    this.game = game;
    this.prison = size;
    this.income = new Float64Array(size);
    this.byTurn = new Float64Array(size + 1);
    this.byRoll = new Float64Array(size + 1);
  }

  follow(game: GameView): void {
    this.game = game;
    this.turns = 0;
    this.rolls = 0;
  }

  /** A game's own events pass through here too, and match no case. */
  emit(event: CoreEvent): void {
    const { type } = event;
    if (type === 'moved') this.move(event);
    else if (type === 'rolled') this.roll(event);
    else if (type === 'turnEnded') this.endTurn(event);
    else if (type === 'paid') this.earn(event);
  }

  private move({ player, to }: Moved): void {
    if (player === this.roller) this.reached = to;
  }

  private roll({ player }: Rolled): void {
    this.settleRoll();
    this.rolls++;
    this.roller = player;
    this.reached = this.game.players[player - 1].square;
  }

  private endTurn({ player, square }: TurnEnded): void {
    this.settleRoll();
    this.turns++;
    this.byTurn[this.placeOf(player, square)]++;
  }

  /** A roll is settled by the next roll, the end of the turn, or the end of play. */
  settleRoll(): void {
    if (this.roller === NOBODY) return;
    this.byRoll[this.placeOf(this.roller, this.reached)]++;
    this.roller = NOBODY;
  }

  private placeOf(player: PlayerId, square: number): number {
    return isJailed(this.game.players[player - 1]) ? this.prison : square;
  }

  private earn({ from, to, amount, square }: Paid): void {
    if (from === BANK || to === BANK || square === null) return;
    this.income[square] += Math.round(amount * GRAIN) / GRAIN;
  }
}

export function occupancyOf(places: Float64Array): Occupancy {
  return { squares: [...places.subarray(0, -1)], inJail: places[places.length - 1] };
}
