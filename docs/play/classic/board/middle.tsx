import './middle.css';
import { bankStock, deedOf, playerOf } from 'board-rules';
import type { Chapter } from '../game/story.js';
import type { Table } from '../game/table.js';
import type { GameEvent } from '../game/variant.js';
import { DeedCard } from './deed-card.js';
import { Die } from './dice.js';
import { Icon } from './icons.js';
import { Victory } from './victory.js';

/** The card drawn since the last roll, or else the deed of the lot in question. */
function Exhibit({ table, since }: { table: Table; since: readonly GameEvent[] }) {
  const { game, narrator, words } = table;
  const { phase } = game;
  const onSale = phase.type === 'buy' || phase.type === 'auction';
  const drawn = since.findLast((event) => event.type === 'cardDrawn');
  if (drawn && !onSale) {
    return (
      <div class={`drawn ${drawn.deck}`}>
        <Icon kind={drawn.deck} />
        <strong>{words.board.decks[drawn.deck]}</strong>
        <p>{narrator.describeCard(game, game.rules.decks[drawn.deck][drawn.card])}</p>
      </div>
    );
  }
  const reached = since.findLast((event) => event.type === 'moved')?.to;
  const deed = deedOf(
    game,
    onSale ? phase.square : (reached ?? playerOf(game, game.current).square),
  );
  return deed ? <DeedCard table={table} deed={deed} /> : null;
}

export function Middle({ table, story }: { table: Table; story: readonly Chapter[] }) {
  const { game } = table;
  const { board: labels } = table.words;
  if (game.outcome?.winners.length) return <Victory table={table} winners={game.outcome.winners} />;
  const events = story.flatMap((chapter) => chapter.events);
  const roll = events.findLast((event) => event.type === 'rolled');
  const rolledAt = story.findLast((chapter) => roll && chapter.events.includes(roll))?.number;
  const { houses, hotels } = bankStock(game);
  return (
    <div class="middle">
      <div class="middle-side">
        <strong class="round">{labels.round(game.round, game.rules.maxRounds)} </strong>
        {roll && (
          <div class="dice" key={rolledAt}>
            {roll.dice.map((face, at) => (
              <Die key={at} face={face} />
            ))}
            {roll.speedDie !== null && <Die face={roll.speedDie} speed />}
          </div>
        )}
        {game.rules.freeParkingJackpot && (
          <strong>
            {labels.jackpot}: {table.money(game.jackpot)}
          </strong>
        )}
        {Number.isFinite(houses) && (
          <span class="muted stock">
            {labels.housesLeft}: {houses}
            <br />
            {labels.hotelsLeft}: {hotels}
          </span>
        )}
      </div>
      <Exhibit table={table} since={roll ? events.slice(events.indexOf(roll)) : events} />
    </div>
  );
}
