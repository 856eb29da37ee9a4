import './board.css';
import './marks.css';
import { playerOf } from 'board-rules';
import { useState } from 'preact/hooks';
import { groupStyle } from '../../shared/groups.js';
import { RingBoard } from '../../shared/ring-board.js';
import { colourOf, Token } from '../../shared/token.js';
import type { Chapter } from '../game/story.js';
import type { Table } from '../game/table.js';
import { Buildings, buildingsText } from './buildings.js';
import { Icon } from './icons.js';
import { Middle } from './middle.js';
import { Pieces, pieceClass, playersOn } from './pieces.js';

const ARROWS: Record<string, number> = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 };

function amountOn({ game, money }: Table, at: number): string {
  const site = game.rules.board[at];
  if ('price' in site) return money(site.price);
  if (site.kind === 'tax') return money(site.tax);
  return site.kind === 'freeParking' && game.jackpot ? money(game.jackpot) : '';
}

/** All that the eye gets from a square, in words. */
function labelOf(table: Table, at: number): string {
  const { game, words } = table;
  const site = game.rules.board[at];
  const { owner, houses, mortgaged } = game.squares[at];
  return [
    site.name,
    owner ? words.board.ownedBy(playerOf(game, owner).name) : amountOn(table, at),
    houses > 0 && buildingsText(houses, words),
    mortgaged && words.board.mortgaged,
    ...playersOn(game, at).map(({ name }) => words.board.isHere(name)),
  ]
    .filter(Boolean)
    .join(', ');
}

function Face({ table, at }: { table: Table; at: number }) {
  const { game, words } = table;
  const site = game.rules.board[at];
  const { owner, houses } = game.squares[at];
  return (
    <>
      {site.kind === 'street' && (
        <span class="band" style={groupStyle(site.group)}>
          <Buildings words={words} houses={houses} />
        </span>
      )}
      <span class="face">
        <span class="name">{site.name}</span>
        <Icon kind={site.kind} name={site.name} />
        <span class="visitors">
          {playersOn(game, at).map((player) => (
            <span key={player.id} class={pieceClass(game, player)}>
              <Token player={player} />
            </span>
          ))}
        </span>
        {owner ? (
          <span class="owner" style={{ background: colourOf(owner) }}>
            {playerOf(game, owner).name}
          </span>
        ) : (
          <span class="price">{amountOn(table, at)}</span>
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
      aria-label={labelOf(table, at)}
      title={labelOf(table, at)}
      tabIndex={at === cursor ? 0 : -1}
      onFocus={() => setCursor(at)}
      onKeyDown={walk}
      onClick={() => 'group' in game.rules.board[at] && table.showDeed(at)}
    >
      <Face table={table} at={at} />
    </button>
  );
  return (
    <section class="board" aria-label={table.words.board.title}>
      <RingBoard size={size} square={square}>
        <Middle table={table} story={story} />
      </RingBoard>
      <Pieces game={game} />
    </section>
  );
}
