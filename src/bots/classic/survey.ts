import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import { mapAlike } from '../../core/json.js';
import { memoize } from '../../core/lookup.js';
import { BANK, type PlayerId } from '../../core/state.js';
import type { Group, Layout } from './groups.js';

/** What one player owns. */
export interface Estate {
  /** The groups of streets that they own whole. */
  readonly whole: Group[];
  /** The lots of those groups. */
  readonly streets: Place[];
  /** Their other lots. */
  readonly loose: Place[];
  /** Rises whenever a deed moves in a group that they hold part of, and the bank none. */
  revision: number;
  isStale: boolean;
}

/** Who holds one group. */
export interface Holding {
  readonly group: Group;
  /** How many of its lots each player has, the bank first. */
  readonly counts: number[];
  /** Who has all of it, if it is a group of streets, or else the bank. */
  holder: PlayerId;
}

/** Setting `length` would give up the array's storage too. */
function emptied<Item>(list: Item[]): Item[] {
  while (list.length > 0) list.pop();
  return list;
}

/** Who owns what. It says nothing of cash, buildings or mortgages, and only its own methods edit it. */
export class Survey {
  /** By group. */
  readonly holdings: readonly Holding[];
  /** The groups of streets that someone owns whole. */
  monopolies: readonly Holding[] = [];
  private readonly estates: readonly Estate[];
  /** By square. */
  private readonly owners: PlayerId[];
  private squares: ClassicView['squares'] | undefined;
  private deedChanges = 0;

  constructor(private readonly layout: Layout) {
    const everyone = Array.from({ length: layout.seats + 1 }, (_, id) => id);
    this.owners = mapAlike(layout.groupAt, () => BANK);
    this.estates = mapAlike(everyone, () => ({
      whole: [],
      streets: [],
      loose: [],
      revision: 0,
      isStale: true,
    }));
    this.holdings = mapAlike(layout.groups, (group) => ({
      group,
      counts: mapAlike(everyone, (id) => (id === BANK ? group.lots.length : 0)),
      holder: BANK,
    }));
  }

  /**
   * Brings itself up to date. The count of changes cannot tell two games apart, or two lines of
   * play after an undo, so it is believed only of the very array that was last surveyed.
   */
  of(view: ClassicView): this {
    if (view.squares !== this.squares || view.deedChanges !== this.deedChanges) this.update(view);
    return this;
  }

  estateOf(player: PlayerId): Estate {
    const estate = this.estates[player];
    if (estate.isStale) this.list(estate, player);
    return estate;
  }

  private update({ squares, deedChanges }: ClassicView): void {
    const { owners } = this;
    let unseen = squares === this.squares ? deedChanges - this.deedChanges : owners.length;
    for (let square = 0; square < owners.length && unseen !== 0; square++) {
      const { owner } = squares[square];
      if (owner === owners[square]) continue;
      this.transfer(square, owners[square], owner);
      owners[square] = owner;
      unseen--;
    }
    this.squares = squares;
    this.deedChanges = deedChanges;
  }

  private transfer(square: number, from: PlayerId, to: PlayerId): void {
    const { estates } = this;
    const holding = this.holdings[this.layout.groupAt[square].index];
    const { counts, group } = holding;
    const wasSold = counts[BANK] === 0;
    counts[to]++;
    if (wasSold || (from === BANK && counts[BANK] === 1)) {
      for (let id = 1; id < counts.length; id++) if (counts[id] > 0) estates[id].revision++;
    }
    counts[from]--;
    estates[from].isStale = true;
    estates[to].isStale = true;
    const holder = group.streets && counts[to] === group.lots.length ? to : BANK;
    if (holder === holding.holder) return;
    holding.holder = holder;
    this.monopolies = this.holdings.filter((other) => other.holder !== BANK);
  }

  private list(estate: Estate, player: PlayerId): void {
    const whole = emptied(estate.whole);
    const streets = emptied(estate.streets);
    const loose = emptied(estate.loose);
    for (let at = 0; at < this.holdings.length; at++) {
      const { group, counts, holder } = this.holdings[at];
      if (counts[player] === 0) continue;
      if (holder === player) whole.push(group);
      const lots = holder === player ? streets : loose;
      for (let nth = 0; nth < group.lots.length; nth++) {
        if (this.owners[group.squares[nth]] === player) lots.push(group.lots[nth]);
      }
    }
    estate.isStale = false;
  }
}

/** One serves every bot on a board, so that a deed that moves is looked at once. */
export const surveyOf = /* @__PURE__ */ memoize((layout: Layout) => new Survey(layout));
