// The English that all games share, and that `describeEvent` speaks.

import { cleanName } from '../kit/players.js';
import type { ActionEvent, CoreEvent } from '../model/events.js';
import type { GameView, PlayerId, Tagged } from '../model/state.js';
import { BANK } from '../model/state.js';
import type { Phrasebook, Speaker } from './phrasebook.js';
import { speakerFor } from './phrasebook.js';
import type { Language, Terms, Wordings } from './terms.js';

/** A sentence for each event, under its `type`. */
export type Phrases<View extends GameView, Event extends Tagged = View['events'][number]> = {
  readonly [Told in Event as Told['type']]: (event: Told, view: View) => string;
};

export const awaitedDecision = (phase: string) => `a decision (${phase})`;

export const english: Language = {
  // British English has no comma before the last of a list.
  tag: 'en-GB',
  bank: 'the bank',
  player: (player) => `Player ${player}`,
  square: (square) => `Square ${square}`,
  building: (name) => ({
    one: `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`,
    other: `${name}s`,
  }),
  gameOver: 'The game is over.',
  decision: awaitedDecision,
};

function whoWins(winners: readonly PlayerId[], t: Terms): string {
  const names = t.list(winners.map(t.name));
  return winners.length > 1 ? `${names} share the win.` : `${names || 'Nobody'} wins.`;
}

export const coreEvents: Wordings<CoreEvent | ActionEvent> = {
  rolled: ({ player, dice }, t) => `${t.name(player)} rolls ${t.list(dice)}.`,
  moved: ({ player, to }, t) => `${t.name(player)} moves to square ${t.number(to)}.`,
  paid: (paid, t) =>
    paid.from === BANK
      ? `${t.name(paid.to)} receives ${t.payment(paid)}.`
      : `${t.name(paid.from)} pays ${t.name(paid.to)} ${t.payment(paid)}.`,
  turnEnded: ({ player }, t) => `${t.name(player)}’s turn ends.`,
  gameEnded: ({ reason, winners }, t) => `${t.ending(reason)} ${whoWins(winners, t)}`,
  turnMissed: ({ player }, t) => `${t.name(player)} misses a turn.`,
  startsFirst: ({ player }, t) => `${t.name(player)} starts.`,
  renamed: ({ from, to }) => `${cleanName(from)} is now called ${cleanName(to)}.`,
};

export function englishFor(view: GameView, phrasebook: Phrasebook = {}): Speaker {
  return speakerFor(view, english, [phrasebook, { events: coreEvents }]);
}

/** Tells an event in the caller's own `phrases`, or else in English. */
export function narrate(
  view: GameView,
  event: Tagged,
  phrases: object | undefined,
  phrasebook?: Phrasebook,
): string {
  const phrase: unknown =
    phrases && Object.hasOwn(phrases, event.type) && Reflect.get(phrases, event.type);
  if (typeof phrase === 'function') return phrase(event, view);
  return englishFor(view, phrasebook).say('events', event.type, event) ?? `${event.type}.`;
}
