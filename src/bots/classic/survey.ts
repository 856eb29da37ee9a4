import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import { memoize } from '../../core/lookup.js';
import { BANK, type PlayerId } from '../../core/state.js';
import type { Group, Layout } from './groups.js';

/** What one player owns. */
export interface Estate {
  /** The groups of streets that they own whole. */
  whole: readonly Group[];
  /** The lots of those groups. */
  streets: readonly Place[];
  /** Their other lots. */
  loose: readonly Place[];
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

/** Who owns what. It says nothing of cash, buildings or mortgages, and only its own methods edit it. */
export class Survey {
  /** By group. */
  readonly holdings: readonly Holding[];
  /** The groups of streets that someone owns whole. */
  monopolies: readonly Holding[] = [];
  private readonly estates: readonly Estate[];
  /** In the order of `layout.lots`. */
  private readonly owners: PlayerId[];
  private squares: ClassicView['squares'] | undefined;
  private deedChanges = 0;

  constructor(private readonly layout: Layout) {
    const everyone = Array.from({ length: layout.seats + 1 }, (_, id) => id);
    this.owners = layout.lots.map(() => BANK);
    this.estates = everyone.map(() => ({
      whole: [],
      streets: [],
      loose: [],
      revision: 0,
      isStale: true,
    }));
    this.holdings = layout.groups.map((group) => ({
      group,
      counts: everyone.map((id) => (id === BANK ? group.lots.length : 0)),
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
    const { lots } = this.layout;
    for (let at = 0; at < lots.length; at++) {
      const { owner } = squares[lots[at].square];
      if (owner === owners[at]) continue;
      this.transfer(lots[at], owners[at], owner);
      owners[at] = owner;
    }
    this.squares = squares;
    this.deedChanges = deedChanges;
  }

  private transfer({ square }: Place, from: PlayerId, to: PlayerId): void {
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
    const whole: Group[] = [];
    const streets: Place[] = [];
    const loose: Place[] = [];
    for (let at = 0; at < this.holdings.length; at++) {
      const { group, counts, holder } = this.holdings[at];
      if (counts[player] === 0) continue;
      if (holder === player) whole.push(group);
      const lots = holder === player ? streets : loose;
      for (let nth = 0; nth < group.lots.length; nth++) {
        if (this.owners[group.first + nth] === player) lots.push(group.lots[nth]);
      }
    }
    estate.whole = whole;
    estate.streets = streets;
    estate.loose = loose;
    estate.isStale = false;
  }
}

/** One serves every bot on a board, so that a deed that moves is looked at once. */
export const surveyOf = /* @__PURE__ */ memoize((layout: Layout) => new Survey(layout));
