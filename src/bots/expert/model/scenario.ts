import { BANK, type PlayerId } from '../../../core/model/state.js';
import { Estate } from './estate.js';
import { FEATURES, type Summary, writeFeatures } from './features.js';
import { Holdings } from './holdings.js';
import { type Network, scoreOf, softmax } from './network.js';
import type { Lot, Position } from './position.js';
import { Prospects } from './prospects.js';

/** Reused by every call of `chances`. */
let rows = new Float64Array(0);

/** A position, real or imagined, that is summarised once and can then be valued at any price. */
export class Scenario implements Summary {
  readonly holdings: Holdings;
  readonly estates: Estate[] = [];
  readonly prospects: Prospects[] = [];
  readonly unsold: number;

  /** `before` is an earlier scenario, whose summaries of the `untouched` players still hold. */
  constructor(
    readonly position: Position,
    before?: Scenario,
    untouched?: (player: PlayerId) => boolean,
  ) {
    const { playing, owners } = position;
    const holdings = new Holdings(position);
    this.holdings = holdings;
    for (let at = 0; at < playing.length; at++) {
      const isKnown = before && untouched?.(playing[at]);
      this.estates.push(isKnown ? before.estates[at] : new Estate(position, holdings, playing[at]));
      this.prospects.push(
        isKnown ? before.prospects[at] : new Prospects(position, holdings, playing[at]),
      );
    }
    let unsold = 0;
    for (const owner of owners) if (owner === BANK) unsold++;
    this.unsold = unsold / (owners.length || 1);
  }

  /** The scenario after `player` has given some lots to `other`, or the bank, and taken some. */
  afterExchange(
    player: PlayerId,
    other: PlayerId,
    give: readonly Lot[],
    take: readonly Lot[],
  ): Scenario {
    const { position, holdings } = this;
    const owners = position.owners.slice();
    const cash = position.cash.slice();
    const transfer = ({ index, interest }: Lot, to: PlayerId) => {
      owners[index] = to;
      if (position.mortgaged[index]) cash[to - 1] -= interest;
    };
    for (const lot of give) transfer(lot, other);
    for (const lot of take) transfer(lot, player);
    const untouched = (id: PlayerId) => {
      const sharesGroup = ({ group }: Lot) => holdings.count(group, id) > 0;
      return id !== player && id !== other && !give.some(sharesGroup) && !take.some(sharesGroup);
    };
    return new Scenario({ ...position, owners, cash }, this, untouched);
  }

  /** What a player who is still in the game can pay without selling a building. */
  fundsOf(player: PlayerId): number {
    const { cash, playing } = this.position;
    return cash[player - 1] + Math.max(this.estates[playing.indexOf(player)].credit, 0);
  }

  /** Each player's chance that their side wins, in turn order, after an optional payment. */
  chances(network: Network, payer = BANK, payee = BANK, amount = 0): number[] {
    const { playing, sides } = this.position;
    const cash = this.position.cash.slice();
    if (payer !== BANK) cash[payer - 1] -= amount;
    if (payee !== BANK) cash[payee - 1] += amount;
    const size = playing.length * FEATURES.length;
    if (rows.length < size) rows = new Float64Array(size);
    writeFeatures(this, cash, rows);

    const shares: number[] = [];
    for (let row = 0; row < playing.length; row++) shares.push(scoreOf(network, rows, row));
    softmax(shares);
    const chances: number[] = [];
    for (const side of sides) {
      let chance = 0;
      for (let row = 0; row < playing.length; row++) {
        if (sides[playing[row] - 1] === side) chance += shares[row];
      }
      chances.push(chance);
    }
    return chances;
  }
}
