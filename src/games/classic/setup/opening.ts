import { clone } from '../../../core/model/json.js';
import type { Tagged } from '../../../core/model/state.js';
import type { Context, Game, Lookup } from '../model/game.js';
import type { ClassicPosition } from '../model/state.js';
import { carryOn } from '../turn/agenda.js';

/** Lets the house rules see the game begin. What they do is told in the first state's events. */
export function openGame(game: Game, position: ClassicPosition, lookup: Lookup): Game {
  const events: Tagged[] = game.events;
  const context: Context = { ...lookup, emit: (event) => events.push(clone(event)) };
  for (const onGameStarted of lookup.tables.hooks.onGameStarted)
    onGameStarted(game, position, context);
  carryOn(game, undefined, context);
  return game;
}
