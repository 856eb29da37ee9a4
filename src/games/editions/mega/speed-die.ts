import { playerOf } from 'board-rules/classic';
import { type ClassicRule, speedDie } from 'board-rules/extensions';

/** Classic's Speed Die, which players here roll from their first turn. */
export const earlySpeedDie: ClassicRule = {
  ...speedDie,
  name: 'earlySpeedDie',
  dice: {
    speedDie: {
      title: 'Speed Die',
      faces: ({ view, rules }, player) =>
        playerOf(view, player).inJail ? undefined : rules.speedDieFaces,
    },
  },
};
