import { countOwned } from '../../classic/holdings.js';
import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import { BANK, type PlayerId } from '../../core/state.js';
import type { Group, Layout } from './groups.js';

/** What a player and one rival hold of a group that the bank has sold out of. */
export interface Split {
  readonly group: Group;
  readonly rival: PlayerId;
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
}

function shareOf(view: ClassicView, owner: PlayerId, { squares }: Group): number[] {
  const share: number[] = [];
  for (let at = 0; at < squares.length; at++) {
    if (view.squares[squares[at]].owner === owner) share.push(squares[at]);
  }
  return share;
}

function splitsOf(view: ClassicView, player: PlayerId, group: Group): Split[] {
  const mine = shareOf(view, player, group);
  const splits: Split[] = [];
  for (let rival = 1; rival <= view.players.length; rival++) {
    if (rival === player || countOwned(view, rival, group.squares) === 0) continue;
    splits.push({ group, rival, mine, theirs: shareOf(view, rival, group) });
  }
  return splits;
}

/** A list in board order, with the entries of one group replaced. */
function relisted<Entry>(
  list: readonly Entry[],
  group: Group,
  entries: readonly Entry[],
  groupOf: (entry: Entry) => Group,
): readonly Entry[] {
  let from = 0;
  while (from < list.length && groupOf(list[from]).index < group.index) from++;
  let to = from;
  while (to < list.length && groupOf(list[to]) === group) to++;
  if (from === to && entries.length === 0) return list;
  const next: Entry[] = [];
  for (let at = 0; at < from; at++) next.push(list[at]);
  for (let at = 0; at < entries.length; at++) next.push(entries[at]);
  for (let at = to; at < list.length; at++) next.push(list[at]);
  return next;
}

const NONE: readonly never[] = [];
const itself = (group: Group) => group;
const groupSplit = ({ group }: Split) => group;

/** Who owns what, as it concerns one player. It says nothing of cash, buildings or mortgages. */
export class Survey {
  /** Their lots, but for those in `whole`. */
  loose: readonly Place[] = NONE;
  /** The groups of streets that they own whole. */
  whole: readonly Group[] = NONE;
  /** The groups of streets that a rival owns whole. */
  threats: readonly Group[] = NONE;
  /** It stays the same array until one of them changes. */
  splits: readonly Split[] = NONE;
  private readonly owners: PlayerId[];
  private squares: ClassicView['squares'] = NONE;
  private deedChanges = 0;

  constructor(
    private readonly player: PlayerId,
    private readonly layout: Layout,
  ) {
    this.owners = layout.lots.map(() => BANK);
  }

  /**
   * Brings itself up to date. The count of changes cannot tell two games apart, or two lines of
   * play after an undo, so it is believed only of the very array that was surveyed.
   */
  of(view: ClassicView): this {
    if (view.squares !== this.squares || view.deedChanges !== this.deedChanges) this.update(view);
    return this;
  }

  private update(view: ClassicView): void {
    const { owners, player } = this;
    const { lots, groupAt } = this.layout;
    for (let at = 0; at < lots.length; at++) {
      const { square } = lots[at];
      const before = owners[at];
      const { owner } = view.squares[square];
      if (owner === before) continue;
      owners[at] = owner;
      this.revise(view, groupAt[square], owner === player || before === player);
    }
    this.squares = view.squares;
    this.deedChanges = view.deedChanges;
  }

  private revise(view: ClassicView, group: Group, isOwnDeed: boolean): void {
    const { player } = this;
    const { squares } = group;
    const { owner } = view.squares[squares[0]];
    const isSold = countOwned(view, BANK, squares) === 0;
    const isWhole = isSold && countOwned(view, owner, squares) === squares.length;
    const holder = isWhole && group.streets ? owner : BANK;
    const isSplit = isSold && !isWhole && countOwned(view, player, squares) > 0;
    const isThreat = holder !== BANK && holder !== player;
    this.threats = relisted(this.threats, group, isThreat ? [group] : NONE, itself);
    const splits = isSplit ? splitsOf(view, player, group) : NONE;
    this.splits = relisted(this.splits, group, splits, groupSplit);
    if (!isOwnDeed) return;
    const isMine = holder === player;
    const owned = group.lots.filter((lot) => view.squares[lot.square].owner === player);
    this.whole = relisted(this.whole, group, isMine ? [group] : NONE, itself);
    this.loose = relisted(this.loose, group, isMine ? NONE : owned, this.layout.groupOf);
  }
}
