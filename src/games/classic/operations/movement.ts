import { BANK } from '../../../core/model/state.js';
import { pay } from './charges.js';
import { GO } from '../model/board.js';
import type { Context, Game, PlayerDraft } from '../model/game.js';
import type { MoveCause } from '../model/events.js';
import { wrap } from '../model/places.js';

/** Puts a token on a square, paying a salary for each time that it reached GO on the way. */
export function placeToken(
  game: Game,
  mover: PlayerDraft,
  to: number,
  laps: number,
  cause: MoveCause | 'extension',
  context: Context,
): void {
  context.emit({
    type: 'moved',
    player: mover.id,
    from: mover.square,
    to,
    direction: 'forward',
    cause,
  });
  mover.square = to;
  if (laps === 0) return;
  let salary = laps * context.rules.salary;
  for (const adjust of context.tables.hooks.salary)
    salary = adjust(salary, mover.id, to, game, context);
  mover.lapped = true;
  pay(game, BANK, mover.id, salary, 'salary', GO, context);
}

/** Moves a token without settling the square. Moving back pays no salary. */
export function moveToken(
  game: Game,
  mover: PlayerDraft,
  steps: number,
  cause: MoveCause | 'extension',
  context: Context,
): void {
  const size = context.tables.places.length;
  const from = mover.square;
  if (steps >= 0) {
    const reach = from + steps;
    placeToken(game, mover, reach % size, Math.floor(reach / size), cause, context);
  } else {
    const to = wrap(from + steps, size);
    mover.square = to;
    context.emit({ type: 'moved', player: mover.id, from, to, direction: 'backward', cause });
  }
}

/** Takes a token straight to a square, past no other. */
export function jump(
  mover: PlayerDraft,
  to: number,
  cause: MoveCause | 'extension',
  context: Context,
): undefined {
  context.emit({
    type: 'moved',
    player: mover.id,
    from: mover.square,
    to,
    direction: 'direct',
    cause,
  });
  mover.square = to;
}

/** The distance forward to the next other square that is `wanted`, if there is one. */
export function stepsToNext(
  from: number,
  size: number,
  wanted: (square: number) => boolean,
): number | undefined {
  for (let steps = 1; steps < size; steps++) if (wanted((from + steps) % size)) return steps;
  return undefined;
}
