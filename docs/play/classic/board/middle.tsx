import './middle.css';
import {
  bankStock,
  type ClassicEvent,
  type ClassicView,
  deedOf,
  describeCard,
  playerOf,
} from 'board-rules/classic';
import type { Chapter } from '../game/story.js';
import { DeedCard } from './deed-card.js';
import { Die } from './dice.js';
import { Icon } from './icons.js';

const DECKS = { chance: 'Chance', communityChest: 'Community Chest' };

/** The card drawn since the last roll, or else the deed of the lot in question. */
function Exhibit({ game, since }: { game: ClassicView; since: readonly ClassicEvent[] }) {
  const { phase } = game;
  const onSale = phase.type === 'buy' || phase.type === 'auction';
  const drawn = since.findLast((event) => event.type === 'cardDrawn');
  if (drawn && !onSale) {
    return (
      <div class={`drawn ${drawn.deck}`}>
        <Icon kind={drawn.deck} />
        <strong>{DECKS[drawn.deck]}</strong>
        <p>{describeCard(game, game.rules.decks[drawn.deck][drawn.card])}</p>
      </div>
    );
  }
  const reached = since.findLast((event) => event.type === 'moved')?.to;
  const deed = deedOf(
    game,
    onSale ? phase.square : (reached ?? playerOf(game, game.current).square),
  );
  return deed ? <DeedCard game={game} deed={deed} /> : null;
}

export function Middle({ game, story }: { game: ClassicView; story: readonly Chapter[] }) {
  const events = story.flatMap((chapter) => chapter.events);
  const roll = events.findLast((event) => event.type === 'rolled');
  const rolledAt = story.findLast((chapter) => roll && chapter.events.includes(roll))?.number;
  const { houses, hotels } = bankStock(game);
  const { maxRounds } = game.rules;
  return (
    <div class="middle">
      <div class="middle-side">
        <strong class="round">
          Round {game.round}
          {maxRounds !== null && ` of ${maxRounds}`}
        </strong>
        {roll && (
          <div class="dice" key={rolledAt}>
            {roll.dice.map((face, at) => (
              <Die key={at} face={face} />
            ))}
            {roll.speedDie !== null && <Die face={roll.speedDie} speed />}
          </div>
        )}
        {Number.isFinite(houses) && (
          <span class="muted">
            Houses left: {houses}
            <br />
            Hotels left: {hotels}
          </span>
        )}
      </div>
      <Exhibit game={game} since={roll ? events.slice(events.indexOf(roll)) : events} />
    </div>
  );
}
