import {
  type ClassicView,
  type Deed,
  deedOf,
  mayOfferTrade,
  type PlayerId,
  playerOf,
} from 'board-rules/classic';
import { Buildings } from '../board/buildings.js';
import type { Table } from '../game/table.js';
import { MoveButton } from './move-button.js';

/** A player's deeds, with those of a group together. */
function deedsOf(game: ClassicView, player: PlayerId): Deed[] {
  const rank = ({ kind, groupSquares }: Deed) =>
    groupSquares[0] + (kind === 'street' ? 0 : game.squares.length);
  return game.squares
    .flatMap(({ owner }, square) => (owner === player && deedOf(game, square)) || [])
    .sort((a, b) => rank(a) - rank(b));
}

/** What a person can do with one of their deeds. */
export function DeedMoves({ table, deed }: { table: Table; deed: Deed }) {
  const { owner: player, square, houses, mortgaged } = deed;
  if (!table.isPerson(player) || table.game.outcome) return null;
  const types = [
    ...(deed.houseCost > 0 && !mortgaged ? (['build'] as const) : []),
    houses > 0 ? 'sell' : mortgaged ? 'unmortgage' : 'mortgage',
  ] as const;
  return (
    <fieldset class="row deed-moves" aria-label={deed.name}>
      {types.map((type) => (
        <MoveButton
          key={type === 'build'}
          table={table}
          move={{ type, player, square }}
          class="small"
        />
      ))}
    </fieldset>
  );
}

interface Props {
  table: Table;
  owner: PlayerId;
  onTrade(): void;
}

export function Estate({ table, owner, onTrade }: Props) {
  const { game } = table;
  const { name, bankrupt } = playerOf(game, owner);
  const deeds = deedsOf(game, owner);
  const mayTrade = mayOfferTrade(game, owner);
  // An offer that cannot be made is tried all the same, for the reason why not.
  const trade = () =>
    mayTrade ? onTrade() : table.play({ type: 'offerTrade', player: owner, to: owner });
  return (
    <section class="card estate" aria-label="Deeds">
      <div class="row">
        <h2>{name}’s deeds</h2>
        {table.isPerson(owner) && !bankrupt && !game.outcome && (
          <>
            {game.rules.trading && (
              <button type="button" class="small" aria-disabled={!mayTrade} onClick={trade}>
                Trade…
              </button>
            )}
            <MoveButton
              table={table}
              move={{ type: 'resign', player: owner }}
              class="small danger"
            />
          </>
        )}
      </div>
      {deeds.length === 0 && <p class="muted">None.</p>}
      <ul class="scroll">
        {deeds.map((deed) => (
          <li key={deed.square} class={deed.mortgaged ? 'mortgaged' : ''}>
            <button type="button" class="lot" onClick={() => table.showDeed(deed.square)}>
              <span class="swatch" data-group={deed.group} />
              <span>
                {deed.name} {deed.mortgaged && <small class="muted">mortgaged</small>}
                <Buildings houses={deed.houses} />
              </span>
            </button>
            <DeedMoves table={table} deed={deed} />
          </li>
        ))}
      </ul>
    </section>
  );
}
