import { type Deed, deedOf, type PlayerId, playerOf, saleOf } from 'board-rules';
import { groupStyle } from '../../shared/groups.js';
import { Buildings } from '../board/buildings.js';
import { MoveList } from '../decision/answers.js';
import { movesOf } from '../game/moves.js';
import type { Table } from '../game/table.js';
import type { Game } from '../game/variant.js';
import { MoveButton } from './move-button.js';

/** A player's deeds, with those of a group together. */
function deedsOf(game: Game, player: PlayerId): Deed[] {
  const rank = ({ kind, groupSquares }: Deed) =>
    groupSquares[0] + (kind === 'street' ? 0 : game.squares.length);
  return game.squares
    .flatMap(({ owner }, square) => (owner === player && deedOf(game, square)) || [])
    .sort((a, b) => rank(a) - rank(b));
}

/** What a person can do with one of their deeds. */
export function DeedMoves({ table, deed }: { table: Table; deed: Deed }) {
  const { game, words, money } = table;
  const { owner: player, square, houses, mortgaged } = deed;
  if (!table.isPerson(player) || game.outcome) return null;
  const types = [
    ...(deed.houseCost > 0 && !mortgaged ? (['build'] as const) : []),
    houses > 0 ? 'sell' : mortgaged ? 'unmortgage' : 'mortgage',
  ] as const;
  // Junior has neither buildings nor mortgages.
  if (deed.houseCost + deed.mortgageValue === 0) return null;
  const amounts = {
    build: money(deed.houseCost),
    sell: `+${money(saleOf(game, square)?.proceeds ?? 0)}`,
    mortgage: `+${money(deed.mortgageValue)}`,
    unmortgage: money(deed.unmortgageCost),
  };
  return (
    <fieldset class="row deed-moves" aria-label={deed.name}>
      {types.map((type) => (
        <MoveButton
          key={type === 'build'}
          table={table}
          move={{ type, player, square }}
          label={
            <>
              {words.estate.moves[type]} <span class="amount">{amounts[type]}</span>
            </>
          }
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
  const { game, words } = table;
  const { name, bankrupt } = playerOf(game, owner);
  const deeds = deedsOf(game, owner);
  const mayTrade = table.engine.mayOfferTrade(game, owner);
  const inPlay = table.isPerson(owner) && !bankrupt && !game.outcome;
  const moves = movesOf(table, owner).extras;
  // A move that names a square, such as a ride on a Bus Ticket, comes in too many forms for buttons.
  const onSquares = moves.filter((move) => 'square' in move);
  const extras = moves.filter((move) => !('square' in move));
  // An offer that cannot be made is tried all the same, for the reason why not.
  const trade = () =>
    mayTrade ? onTrade() : table.play({ type: 'offerTrade', player: owner, to: owner });
  return (
    <section class="card estate" aria-label={words.estate.title}>
      <div class="row">
        <h2>{words.estate.of(name)}</h2>
        {inPlay && (
          <>
            {game.rules.trading && (
              <button type="button" class="small" aria-disabled={!mayTrade} onClick={trade}>
                {words.trade.title}…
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
      {inPlay && extras.length > 0 && (
        <div class="row">
          {extras.map((move) => (
            <MoveButton key={JSON.stringify(move)} table={table} move={move} class="small" />
          ))}
        </div>
      )}
      {inPlay && onSquares.length > 0 && (
        <MoveList key={game.moveNumber} table={table} moves={onSquares} />
      )}
      {deeds.length === 0 && <p class="muted">{words.estate.none}</p>}
      <ul class="scroll">
        {deeds.map((deed) => (
          <li key={deed.square} class={deed.mortgaged ? 'mortgaged' : ''}>
            <button type="button" class="lot" onClick={() => table.showDeed(deed.square)}>
              <span class="swatch" style={groupStyle(deed.group)} />
              <span>
                {deed.name} {deed.mortgaged && <small class="muted">{words.board.mortgaged}</small>}
                <Buildings words={words} kind={deed.kind} houses={deed.houses} />
              </span>
            </button>
            <DeedMoves table={table} deed={deed} />
          </li>
        ))}
      </ul>
    </section>
  );
}
