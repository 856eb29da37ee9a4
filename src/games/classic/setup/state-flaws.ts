import { firstFlaw, flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import type { Problem, RuleError } from '../../../core/model/errors.js';
import { BANK } from '../../../core/model/state.js';
import { problem } from '../../../core/words/problems.js';
import { DECK_NAMES, type DeckName } from '../model/board.js';
import type { Reader } from '../model/game.js';
import type { Place } from '../model/places.js';
import type { ClassicPlayer, ClassicState } from '../model/state.js';
import {
  countBuildings,
  countOwned,
  hasMortgageIn,
  isIn,
  jailCardsHeld,
  levelOf,
  sidesLeft,
} from '../operations/holdings.js';
import { inStock } from '../operations/sites.js';
import { classicProblem } from '../words/problems.js';

function playerFlaw({ view, rules, tables }: Reader, player: ClassicPlayer): RuleError | undefined {
  const { id, inJail, square, jailRolls, cash, jailCards } = player;
  const path = `players.${id - 1}`;
  // The last failed roll stays on the count only while its fine is being raised.
  const paying = view.agenda.some(({ type }) => type === 'leaveJail') || view.outcome;
  const mostRolls = inJail ? rules.jailTurns - (paying ? 0 : 1) : 0;
  return (
    flawUnless(
      !inJail || tables.places[square]?.kind === 'jail',
      `${path}.inJail`,
      classicProblem('not-on-jail'),
    ) ??
    flawUnless(jailRolls <= mostRolls, `${path}.jailRolls`, problem('over-limit'), {
      limit: mostRolls,
    }) ??
    flawUnless(
      isIn(player) || (cash + jailCards.length === 0 && !inJail),
      path,
      classicProblem('bankrupt-with-assets'),
    ) ??
    flawUnless(
      player.interestPaid.every(
        (lot) => view.squares[lot]?.owner === id && view.squares[lot].mortgaged,
      ),
      `${path}.interestPaid`,
      classicProblem('not-their-mortgages'),
    )
  );
}

function squareFlaw(
  { view, rules, rulebook, tables }: Reader,
  place: Place,
): RuleError | undefined {
  const { square, group, kind, isLot, name, levels } = place;
  const { owner, houses, mortgaged } = view.squares[square];
  const unless = (sound: boolean, field: string, found: Problem) =>
    flawUnless(sound, `squares.${square}.${field}`, found, { name });
  if (owner === BANK) {
    return unless(
      !mortgaged && !houses,
      houses ? 'houses' : 'mortgaged',
      classicProblem('needs-owner'),
    );
  }
  // Under a `mayBuild` hook, a builder can later gain a street that is mortgaged or less built.
  const needsGroup = houses > 0 && kind === 'street' && !rulebook.hooks.mayBuild;
  const isWhole =
    countOwned(view, owner, group) === group.length && !hasMortgageIn(view, owner, group);
  const hasSite = !houses || (levels.length > 1 && !mortgaged && (isWhole || !needsGroup));
  const isEvenWith = (lot: number) => {
    const other = tables.places[lot].levels[view.squares[lot].houses];
    return (other?.next?.houses ?? houses) >= houses;
  };
  return (
    unless(isLot, 'owner', classicProblem('not-ownable')) ??
    unless(isIn(playerOf(view, owner)), 'owner', classicProblem('owner-bankrupt')) ??
    unless(hasSite, 'houses', classicProblem('needs-whole-group')) ??
    unless(houses in levels, 'houses', classicProblem('too-many-houses')) ??
    unless(
      !needsGroup || !rules.evenBuilding || group.every(isEvenWith),
      'houses',
      classicProblem('uneven-group'),
    )
  );
}

/** Finds a count of buildings that is not what stands on the squares. */
export function countFlaw(game: Reader): RuleError | undefined {
  const built = { housesBuilt: 0, hotelsBuilt: 0 };
  for (const { square } of game.tables.streets) countBuildings(built, levelOf(game, square), 1);
  return firstFlaw(['housesBuilt', 'hotelsBuilt'] as const, (count) =>
    flawUnless(game.view[count] === built[count], count, classicProblem('count-mismatch'), {
      value: built[count],
    }),
  );
}

function stockFlaw(game: Reader): RuleError | undefined {
  const further = (game.rules.buildings ?? []).map(({ name }) => name);
  return firstFlaw(['house', 'hotel', ...further], (building) =>
    flawUnless(inStock(game, building) >= 0, 'squares', classicProblem('over-stock'), {
      building,
    }),
  );
}

/** Every card is in its pile once, but for the jail cards that players hold. */
function deckFlaw(
  { rules }: Reader,
  { players, hidden }: ClassicState,
  deck: DeckName,
): RuleError | undefined {
  const pile = hidden.decks[deck];
  const cards = rules.decks[deck];
  const out = cards.filter((_, at) => !pile.includes(at));
  const path = `hidden.decks.${deck}`;
  return (
    flawUnless(pile.length + out.length === cards.length, path, classicProblem('bad-pile')) ??
    flawUnless(
      out.length === jailCardsHeld(players, deck) &&
        out.every(({ type }) => type === 'getOutOfJail'),
      path,
      classicProblem('jail-cards-mismatch'),
    )
  );
}

/** Finds what no game under these rules could come to. */
export function stateFlaw(game: Reader, state: ClassicState): RuleError | undefined {
  const { rules, tables, rulebook } = game;
  const { players, squares, round, outcome, phase, current, jackpot } = state;
  const mayPlayOn = rulebook.hooks.outcome !== undefined;
  return (
    flawUnless(squares.length === tables.places.length, 'squares', problem('board-mismatch')) ??
    flawUnless(
      (mayPlayOn ? players.filter(isIn).length : sidesLeft(game)) > (outcome ? 0 : 1),
      'players',
      classicProblem('too-few-playing'),
    ) ??
    flawUnless(
      !!outcome || mayPlayOn || !rules.endAtFirstBankruptcy || players.every(isIn),
      'players',
      classicProblem('bankruptcy-ends-game'),
    ) ??
    flawUnless(
      mayPlayOn || round <= (rules.maxRounds ?? round),
      'round',
      problem('past-max-rounds'),
    ) ??
    firstFlaw(players, (player) => playerFlaw(game, player)) ??
    firstFlaw(tables.places, (place) => squareFlaw(game, place)) ??
    countFlaw(game) ??
    stockFlaw(game) ??
    firstFlaw(DECK_NAMES, (deck) => deckFlaw(game, state, deck)) ??
    flawUnless(
      !jackpot || rules.freeParkingJackpot,
      'jackpot',
      classicProblem('needs-jackpot-rule'),
    ) ??
    flawUnless(
      phase.type !== 'roll' || isIn(playerOf(state, current)),
      'current',
      classicProblem('bankrupt'),
    )
  );
}
