import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Group, Layout, Lot } from './layout.js';
import { delist, empty, enlist, noneOf } from './lists.js';

/** What one player owns. Each list is in the order of the groups. */
export interface Estate {
  /** Its place in `Register.estates`, which is the player's id. */
  readonly index: PlayerId;
  /** The groups of streets that they own whole. */
  readonly whole: Group[];
  /** The lots of those groups. */
  readonly streets: Lot[];
  /** Their other lots. */
  readonly loose: Lot[];
  /** The groups that they hold part of, and the bank none. */
  readonly shared: Holding[];
  /** Rises whenever a deed moves in a shared group. */
  revision: number;
}

/** Who holds one group. */
export interface Holding {
  /** The group's own. */
  readonly index: number;
  readonly group: Group;
  /** How many of its lots each player has, the bank first. */
  readonly counts: number[];
  /** Who has all of it, if it is a group of streets, or else the bank. */
  holder: PlayerId;
}

function relist({ lots }: Group, from: Lot[], to: Lot[]): void {
  for (let at = 0; at < lots.length; at++) {
    delist(from, lots[at]);
    enlist(to, lots[at]);
  }
}

/** Who owns what. It says nothing of cash, buildings or mortgages, and only its own methods edit it. */
export class OwnershipIndex {
  /** By group. */
  readonly holdings: readonly Holding[];
  /** By player. The bank's stays empty. */
  readonly estates: readonly Estate[];
  /** The estates that have a whole group. */
  readonly landlords: Estate[];
  /** By square. */
  protected readonly owners: PlayerId[];

  constructor(private readonly layout: Layout) {
    const { lookup, groups, lots, seats } = layout;
    const everyone = Array.from({ length: seats + 1 }, (_, id) => id);
    this.owners = Array.from(lookup.tables.places, () => BANK);
    this.holdings = groups.map((group) => ({
      index: group.index,
      group,
      counts: Array.from(everyone, (id) => (id === BANK ? group.lots.length : 0)),
      holder: BANK,
    }));
    this.estates = everyone.map((index) => ({
      index,
      whole: noneOf(groups),
      streets: noneOf(lots),
      loose: noneOf(lots),
      shared: noneOf(this.holdings),
      revision: 0,
    }));
    this.landlords = noneOf(this.estates);
  }

  /** Hands every deed back to the bank. */
  protected clear(): void {
    this.owners.fill(BANK);
    empty(this.landlords);
    for (const holding of this.holdings) {
      holding.counts.fill(0);
      holding.counts[BANK] = holding.group.lots.length;
      holding.holder = BANK;
    }
    for (const estate of this.estates) {
      empty(estate.whole);
      empty(estate.streets);
      empty(estate.loose);
      empty(estate.shared);
      estate.revision++;
    }
  }

  protected transfer(square: number, to: PlayerId): void {
    const { estates, owners } = this;
    const group = this.layout.groupAt[square];
    const holding = this.holdings[group.index];
    const { counts } = holding;
    const lot = this.layout.lotAt[square];
    const from = owners[square];
    if (holding.holder !== BANK) this.breakUp(holding);
    else if (counts[BANK] === 0) this.share(holding, false);

    if (from !== BANK) delist(estates[from].loose, lot);
    if (to !== BANK) enlist(estates[to].loose, lot);
    owners[square] = to;
    counts[from]--;
    counts[to]++;

    if (counts[BANK] > 0) return;
    if (group.streets && counts[to] === group.lots.length) this.unite(holding, to);
    else this.share(holding, true);
  }

  /** Lists a sold-out group for each of those who hold part of it, or takes it off their lists. */
  private share(holding: Holding, isShared: boolean): void {
    const { counts, group } = holding;
    const size = group.lots.length;
    for (let id = 1; id < counts.length; id++) {
      if (counts[id] === 0 || counts[id] === size) continue;
      const estate = this.estates[id];
      if (isShared) enlist(estate.shared, holding);
      else delist(estate.shared, holding);
      estate.revision++;
    }
  }

  private unite(holding: Holding, holder: PlayerId): void {
    const estate = this.estates[holder];
    if (estate.whole.length === 0) enlist(this.landlords, estate);
    relist(holding.group, estate.loose, estate.streets);
    enlist(estate.whole, holding.group);
    holding.holder = holder;
  }

  private breakUp(holding: Holding): void {
    const estate = this.estates[holding.holder];
    relist(holding.group, estate.streets, estate.loose);
    delist(estate.whole, holding.group);
    if (estate.whole.length === 0) delist(this.landlords, estate);
    holding.holder = BANK;
  }
}
