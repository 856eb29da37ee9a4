import { memoize } from '../../core/engine/lookup.js';
import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Group, Layout, Lot } from './layout.js';

/** What one player owns. Each list is in the order of the groups. */
export interface Estate {
  /** Its place in `OwnershipIndex.estates`, which is the player's id. */
  readonly index: PlayerId;
  /** The groups of streets that they own enough of to build on. In classic these are whole. */
  whole: Group[];
  /** Their lots in those groups. */
  streets: Lot[];
  /** Their other lots. */
  loose: Lot[];
  /** The groups that they hold part of, and the bank none. */
  shared: Holding[];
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
  /** Who has enough of it to build, if it is a group of streets, or else the bank. */
  holder: PlayerId;
}

/** Adds an item to a list that is kept in order of `index`. */
function enlist<Item extends { readonly index: number }>(list: Item[], item: Item): void {
  let at = list.push(item) - 1;
  for (; at > 0 && list[at - 1].index > item.index; at--) list[at] = list[at - 1];
  list[at] = item;
}

function delist<Item>(list: Item[], item: Item): void {
  for (let at = list.indexOf(item) + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

function relist({ lots }: Group, from: Lot[], to: Lot[]): void {
  for (let at = 0; at < lots.length; at++) {
    if (!from.includes(lots[at])) continue;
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
  landlords: Estate[] = [];
  /** By square. */
  private readonly owners: PlayerId[];
  private squares: ClassicView['squares'] = [];
  private deedChanges = 0;

  constructor(private readonly layout: Layout) {
    const { lookup, groups, seats } = layout;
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
      whole: [],
      streets: [],
      loose: [],
      shared: [],
      revision: 0,
    }));
  }

  /**
   * Brings itself up to date. The count of changes cannot tell two games apart, or two lines of
   * play after an undo, so it is believed only of the very array that was last followed.
   */
  follow(view: ClassicView): void {
    if (view.deedChanges !== this.deedChanges || view.squares !== this.squares) this.update(view);
  }

  private update(view: ClassicView): void {
    const { squares, deedChanges } = view;
    const { owners } = this;
    const size = owners.length;
    // A lower count most likely means a new game.
    if (deedChanges < this.deedChanges) this.clear();
    let unseen = squares === this.squares ? deedChanges - this.deedChanges : size;
    // Most deeds move where the current player stands, or has just been.
    let square = playerOf(view, view.current).square;
    for (let left = size; left > 0 && unseen !== 0; left--) {
      const { owner } = squares[square];
      if (owner !== owners[square]) {
        this.transfer(square, owner);
        unseen--;
      }
      square = square === 0 ? size - 1 : square - 1;
    }
    this.squares = squares;
    this.deedChanges = deedChanges;
  }

  /** Hands every deed back to the bank. */
  private clear(): void {
    this.owners.fill(BANK);
    this.landlords = [];
    for (const holding of this.holdings) {
      holding.counts.fill(0);
      holding.counts[BANK] = holding.group.lots.length;
      holding.holder = BANK;
    }
    for (const estate of this.estates) {
      estate.whole = [];
      estate.streets = [];
      estate.loose = [];
      estate.shared = [];
      estate.revision++;
    }
  }

  private transfer(square: number, to: PlayerId): void {
    const { estates, owners } = this;
    const group = this.layout.groupAt[square];
    const holding = this.holdings[group.index];
    const { counts } = holding;
    const lot = this.layout.lotAt[square];
    const from = owners[square];
    const { holder } = holding;
    if (holder !== BANK) this.breakUp(holding);
    if (counts[BANK] === 0) this.share(holding, false);

    if (from !== BANK) delist(estates[from].loose, lot);
    if (to !== BANK) enlist(estates[to].loose, lot);
    owners[square] = to;
    counts[from]--;
    counts[to]++;

    const builder = to !== BANK && counts[to] >= group.needed ? to : holder;
    if (group.streets && builder !== BANK && counts[builder] >= group.needed)
      this.unite(holding, builder);
    if (counts[BANK] === 0) this.share(holding, true);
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

/** One serves every bot on a board, so that a deed that moves is looked at once. */
export const ownershipOn = /* @__PURE__ */ memoize((layout: Layout) => new OwnershipIndex(layout));
