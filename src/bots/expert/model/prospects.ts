import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Holdings } from './holdings.js';
import type { Position } from './position.js';

/** The groups of streets that nobody can build on yet. Each field adds up their qualities. */
export class Prospects {
  /** Groups that the bank could complete. One that lacks several streets counts for less. */
  forSale = 0;
  /** Other groups that lack one street. */
  nearlyComplete = 0;
  /** Other groups that lack several streets. */
  footholds = 0;
  /** Groups that one other player could complete. */
  oneDealAway = 0;
  /** The best two groups that the same other player could complete, so that each could get one. */
  swap = 0;

  constructor({ board, playing }: Position, holdings: Holdings, player: PlayerId) {
    const bestWith = playing.map(() => 0);
    for (const { index, quality, needed } of board.groups) {
      const owned = holdings.count(index, player);
      if (owned === 0 || owned >= needed || quality === 0) continue;
      const missing = needed - owned;
      let most = 0;
      let holder = 0;
      for (let at = 0; at < playing.length; at++) {
        if (playing[at] === player || holdings.count(index, playing[at]) <= most) continue;
        most = holdings.count(index, playing[at]);
        holder = at;
      }
      if (most >= needed) continue;

      if (holdings.count(index, BANK) >= missing) this.forSale += quality / (missing * missing);
      else if (missing === 1) this.nearlyComplete += quality;
      else this.footholds += (quality * owned) / missing;

      if (most < missing) continue;
      this.oneDealAway += quality;
      if (bestWith[holder] > 0) this.swap = Math.max(this.swap, bestWith[holder] + quality);
      bestWith[holder] = Math.max(bestWith[holder], quality);
    }
  }
}
