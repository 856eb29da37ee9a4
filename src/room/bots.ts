import { builtInBots } from '../bots/names.js';
import { type AnyBot, seat } from '../bots/seating.js';
import { variantOf } from '../core/engine/roster.js';
import type { GameView, Move, PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';

/** The bots that seats may name. */
export interface Bots {
  readonly names: string[];
  plays(name: string, view: GameView): boolean;
  choose(name: string, view: GameView, player: PlayerId): Move;
}

export function botsFor(variants: readonly AnyVariant[], own: Record<string, AnyBot>): Bots {
  const bots: Record<string, AnyBot> = { ...builtInBots, ...own };
  return {
    names: Object.keys(bots),
    plays(name, view) {
      const variant = variantOf(variants, view);
      return [undefined, variant.name, variant.family].includes(bots[name].plays);
    },
    // A room is JSON and cannot keep a bot's memory, so the bot is seated afresh for each move.
    choose: (name, view, player) =>
      seat(bots[name], variantOf(variants, view), view, player, view.moveNumber)(view),
  };
}
