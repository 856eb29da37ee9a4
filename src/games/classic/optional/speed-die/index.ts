// This folder imports only what the package exports, so any user could have written it.

import * as v from 'valibot';
import { playerOf } from '../../../../core/kit/players.js';
import { refuse } from '../../../../core/model/errors.js';
import type { ClassicRule, Throw } from '../../model/game.js';
import type { AnyClassicView } from '../../model/state.js';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const isFree = ({ view }: { view: AnyClassicView }) => !playerOf(view, view.current).inJail;

const isTriple = ({ dice, faces }: Throw) =>
  dice.length > 0 && dice.every((face) => face === faces.speedDie);

/** A third die, which players roll after their first salary, and never in jail. */
export const speedDie: ClassicRule = {
  name: 'speedDie',
  version: 1,
  enabled: (rules) => rules.speedDie,
  validateRules: ({ dice }) =>
    dice.count === 2
      ? undefined
      : refuse('needs-two-dice', 'speedDie needs two ordinary dice.', 'speedDie'),
  startingCash: (amount, _, { rules }) => amount + rules.speedDieCash,
  dice: {
    speedDie: {
      title: 'Speed Die',
      faces({ view, rules }, player) {
        const { lapped, inJail } = playerOf(view, player);
        return lapped && !inJail ? rules.speedDieFaces : undefined;
      },
    },
  },
  rollsAgain: (again, thrown) => again && !isTriple(thrown),
  interceptMove({ now }, thrown) {
    const { player, dice, steps, faces } = thrown;
    if (faces.speedDie === 'mrMonopoly') now.defer({ type: 'mrMonopoly', player });
    if (faces.speedDie === 'bus') now.ask({ type: 'bus', steps: [...new Set([...dice, steps])] });
    else if (isTriple(thrown)) now.ask({ type: 'triples' });
    else return false;
    return true;
  },
  phases: {
    bus: {
      shape: v.strictObject({
        steps: v.pipe(
          v.array(v.pipe(whole, v.minValue(1), v.maxValue(1000))),
          v.minLength(1),
          v.maxLength(3),
        ),
      }),
      answers: (_, bus, player) => bus.steps.map((steps) => ({ type: 'takeBus', player, steps })),
      isValid: isFree,
    },
    triples: {
      answers: ({ view }, _, player) =>
        view.squares.map((_, square) => ({ type: 'moveTo', player, square })),
      isValid: isFree,
    },
  },
  moves: {
    takeBus: {
      during: 'bus',
      shape: v.strictObject({ steps: whole }),
      check(_, move, { steps }) {
        if (steps.includes(move.steps)) return undefined;
        const message = `The bus goes ${steps.join(' or ')} squares.`;
        return refuse('invalid-steps', message, 'move.steps', { steps });
      },
      play: ({ now }, { player, steps }) => now.advance(player, steps, 'speedDie'),
    },
    moveTo: {
      during: 'triples',
      shape: v.strictObject({ square: whole }),
      check({ view }, { square }) {
        if (square < view.squares.length) return undefined;
        const message = `There is no square ${square} on this board.`;
        return refuse('unknown-square', message, 'move.square', { square });
      },
      // The token goes forward, so a salary is due if it passes GO.
      play({ now, view }, { player, square }) {
        const size = view.squares.length;
        now.advance(player, (square - playerOf(view, player).square + size) % size, 'speedDie');
      },
    },
  },
  steps: {
    mrMonopoly: {
      shape: v.strictObject({ player: whole }),
      // Mr. Monopoly goes on to the next unowned lot. If there is none, he goes to where rent is owed.
      play(game, { player }) {
        const { bankrupt, inJail, square } = playerOf(game.view, player);
        if (bankrupt || inJail) return;
        const size = game.view.squares.length;
        const stepsTo = (wanted: (square: number) => boolean) => {
          for (let steps = 1; steps < size; steps++)
            if (wanted((square + steps) % size)) return steps;
          return undefined;
        };
        const steps =
          stepsTo((lot) => game.isForSale(lot)) ?? stepsTo((lot) => game.owesRent(player, lot));
        if (steps !== undefined) game.now.advance(player, steps, 'speedDie');
      },
      isValid: ({ view }, { player }) => player === view.current,
    },
  },
};
