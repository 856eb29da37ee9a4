import type { CoreEvent } from '../model/events.js';
import { BANK, type GameView, type PlayerId, type Tagged } from '../model/state.js';
import { playerOf } from './players.js';

/** A sentence for each event, under its `type`. */
export type Phrases<View extends GameView, Event extends Tagged = View['events'][number]> = {
  readonly [Told in Event as Told['type']]: (event: Told, view: View) => string;
};

export function nameOf(view: GameView, id: PlayerId): string {
  return id === BANK ? 'the bank' : playerOf(view, id).name;
}

/** Joins as English does: `Ada, Bo and Cy`. */
export function listed(items: readonly (string | number)[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join();
}

export function whoWins(view: GameView, winners: readonly PlayerId[]): string {
  const names = listed(winners.map((id) => nameOf(view, id)));
  return winners.length > 1 ? `${names} share the win.` : `${names || 'Nobody'} wins.`;
}

/** Words a payment, given how its game writes the amount and what it was for. */
export function payment(view: GameView, from: PlayerId, to: PlayerId, what: string): string {
  if (from === BANK) return `${nameOf(view, to)} receives ${what}.`;
  return `${nameOf(view, from)} pays ${nameOf(view, to)} ${what}.`;
}

export const corePhrases: Phrases<GameView, CoreEvent> = {
  rolled: ({ player, dice }, view) => `${nameOf(view, player)} rolls ${listed(dice)}.`,
  moved: ({ player, to }, view) => `${nameOf(view, player)} moves to square ${to}.`,
  paid: ({ from, to, amount, reason }, view) => payment(view, from, to, `${amount} (${reason})`),
  turnEnded: ({ player }, view) => `${nameOf(view, player)}’s turn ends.`,
  gameEnded: ({ winners }, view) => `The game is over. ${whoWins(view, winners)}`,
};

/** Tells an event in the words of the first phrasebook that has any for it. */
export function narrate(
  view: GameView,
  event: Tagged,
  phrasebooks: readonly (object | undefined)[],
): string {
  for (const phrases of [...phrasebooks, corePhrases]) {
    const phrase: unknown =
      phrases && Object.hasOwn(phrases, event.type) && Reflect.get(phrases, event.type);
    if (typeof phrase === 'function') return phrase(event, view);
  }
  return `${event.type}.`;
}
