import './board.css';
import './groups.css';
import { type ClassicSite, type ClassicView, formatMoney, playerOf } from 'board-rules/classic';
import { useState } from 'preact/hooks';
import { RingBoard } from '../../shared/ring-board.js';
import { colourOf } from '../../shared/token.js';
import type { Chapter } from '../game/story.js';
import type { Table } from '../game/table.js';
import { Buildings, buildingsText } from './buildings.js';
import { Icon } from './icons.js';
import { Middle } from './middle.js';
import { Pieces } from './pieces.js';

const ARROWS: Record<string, number> = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 };

function amountOn(game: ClassicView, site: ClassicSite): string {
  if ('price' in site) return formatMoney(game, site.price);
  if (site.kind === 'tax') return formatMoney(game, site.tax);
  return site.kind === 'freeParking' && game.jackpot ? formatMoney(game, game.jackpot) : '';
}

/** All that the eye gets from a square, in words. */
function labelOf(game: ClassicView, at: number): string {
  const site = game.rules.board[at];
  const { owner, houses, mortgaged } = game.squares[at];
  const here = game.players.filter(({ square, bankrupt }) => square === at && !bankrupt);
  return [
    site.name,
    owner ? `owned by ${playerOf(game, owner).name}` : amountOn(game, site),
    houses > 0 && buildingsText(houses),
    mortgaged && 'mortgaged',
    ...here.map(({ name }) => `${name} is here`),
  ]
    .filter(Boolean)
    .join(', ');
}

function Face({ game, at }: { game: ClassicView; at: number }) {
  const site = game.rules.board[at];
  const { owner, houses } = game.squares[at];
  return (
    <>
      {site.kind === 'street' && (
        <span class="band" data-group={site.group}>
          <Buildings houses={houses} />
        </span>
      )}
      <span class="face">
        <span class="name">{site.name}</span>
        <Icon kind={site.kind} name={site.name} />
        {owner ? (
          <span class="owner" style={{ background: colourOf(owner) }}>
            {playerOf(game, owner).name}
          </span>
        ) : (
          <span class="price">{amountOn(game, site)}</span>
        )}
      </span>
    </>
  );
}

/** The board is one stop for Tab; the arrow keys walk round it, and Enter shows a deed. */
export function Board({ table, story }: { table: Table; story: readonly Chapter[] }) {
  const { game } = table;
  const size = game.squares.length;
  const [cursor, setCursor] = useState(0);
  const walk = (event: KeyboardEvent) => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    document.getElementById(`square-${(cursor + ARROWS[event.key] + size) % size}`)?.focus();
  };
  const square = (at: number) => (
    <button
      type="button"
      id={`square-${at}`}
      class={`square ${game.rules.board[at].kind}${game.squares[at].mortgaged ? ' mortgaged' : ''}`}
      aria-label={labelOf(game, at)}
      title={labelOf(game, at)}
      tabIndex={at === cursor ? 0 : -1}
      onFocus={() => setCursor(at)}
      onKeyDown={walk}
      onClick={() => 'group' in game.rules.board[at] && table.showDeed(at)}
    >
      <Face game={game} at={at} />
    </button>
  );
  return (
    <section class="board" aria-label="Board">
      <RingBoard size={size} square={square}>
        <Middle game={game} story={story} />
      </RingBoard>
      <Pieces game={game} />
    </section>
  );
}
