// Who plays in the training games, and under which rules.

import type { Model } from '../../src/bots/expert/play/valuation.js';
import { playWith } from '../../src/bots/expert/tactics.js';
import { type Bot, trader } from '../../src/bots/index.js';
import {
  type ClassicRulesInput,
  type ClassicSite,
  type ClassicTypes,
  createGame,
  type Street,
} from '../../src/index.js';
import { earnings } from '../../test/bench/sparring/board.js';
import { sparringBot } from '../../test/bench/sparring/player.js';
import type { Random } from './random.js';

/** Bots of one kind are about equally strong. The fit allows for that, and then forgets it. */
export const KINDS = ['expert', 'earlier', 'trader', 'sparring', 'guest'] as const;

export interface Entrant {
  readonly kind: (typeof KINDS)[number];
  readonly bot: Bot<ClassicTypes>;
}

export interface Table {
  readonly entrants: readonly Entrant[];
  readonly rules: ClassicRulesInput;
}

function randomSparringBot(random: Random): Bot<ClassicTypes> {
  const turns = random.between(30, 90);
  const topHouses = random.integer(3, 4);
  const opening = random.between(0.4, 0.9);
  const wantsWholeGroups = random.chance(0.6);
  return sparringBot('sparring', {
    groupValue: (group: Street[], funds: number) =>
      turns * earnings(group, funds + 200, 0, topHouses),
    partShare: random.between(0, 0.15),
    demands: random.between(0.6, 1.1),
    shares: [opening, opening + 0.25],
    allows: ({ completes }: { completes: boolean }) => completes || !wantsWholeGroups,
    blocking: random.between(0.1, 0.35),
    keeps: random.integer(0, 100),
    caution: random.between(0, 0.2),
    topLevel: random.integer(4, 5),
  });
}

/** The standard board with more streets and other rents, in groups of two to four. */
function randomBoard(random: Random): ClassicSite[] {
  const growth = random.between(0, 0.5);
  const rentScale = random.between(0.7, 1.5);
  let group = { name: '', left: 0, houseCost: 0 };
  return createGame({ variant: 'classic', seed: 0 })
    .rules.board.flatMap((site) =>
      site.kind === 'street' && random.chance(growth) ? [site, site] : [site],
    )
    .map((site, square, board) => {
      if (site.kind !== 'street') return site;
      if (group.left === 0) {
        const streets = board.slice(square).filter(({ kind }) => kind === 'street').length;
        const left = streets <= 4 ? streets : random.integer(2, Math.min(4, streets - 2));
        group = { name: `group${square}`, left, houseCost: site.houseCost };
      }
      group.left--;
      const rent = site.rent.map((amount) => Math.round(rentScale * amount));
      const { name, houseCost } = group;
      return { ...site, name: `Street ${square}`, group: name, houseCost, rent };
    });
}

function unusualRules(random: Random): ClassicRulesInput {
  return {
    maxPlayers: 8,
    startingCash: random.oneOf([1000, 1500, 1500, 2500]),
    salary: random.oneOf([150, 200, 200, 300]),
    houses: random.oneOf([20, 32, 32, 60]),
    speedDie: random.chance(0.25),
    shortGame: random.chance(0.15),
    ...(random.chance(0.7) && { board: randomBoard(random) }),
  };
}

/**
 * Draws one table. `models` are the earlier generations, the newest last. The sparring bots and
 * the guests know only the standard game, so they sit out when the rules are unusual.
 */
export function drawTable(
  random: Random,
  models: readonly Model[],
  guests: readonly Bot<ClassicTypes>[],
): Table {
  const isStandard = random.chance(0.7);
  const players = random.oneOf(isStandard ? [2, 3, 4, 4, 4, 4, 5, 6] : [2, 3, 4, 4, 5, 6, 8]);
  const maxRounds = random.chance(0.25) ? random.integer(15, 60) : null;

  function entrant(): Entrant {
    if (models.length > 0 && random.chance(0.5)) {
      return random.chance(0.8)
        ? { kind: 'expert', bot: playWith(models[models.length - 1]) }
        : { kind: 'earlier', bot: playWith(random.oneOf(models)) };
    }
    if (!isStandard || random.chance(0.2)) return { kind: 'trader', bot: trader };
    if (guests.length > 0 && random.chance(0.6))
      return { kind: 'guest', bot: random.oneOf(guests) };
    return { kind: 'sparring', bot: randomSparringBot(random) };
  }

  return {
    entrants: Array.from({ length: players }, entrant),
    rules: { ...(!isStandard && unusualRules(random)), maxRounds },
  };
}
