import { firstFlaw, flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import { BANK } from '../../../core/model/state.js';
import type { Flaw } from '../../../core/model/variant.js';
import { anyMortgaged, countOwned, isIn, jailCardsHeld, stepsBuilt } from '../operations/holdings.js';
import { DECK_NAMES, type DeckName, HOTEL } from '../model/board.js';
import type { Lookup } from '../model/game.js';
import type { Place } from '../model/places.js';
import type { ClassicPlayer, ClassicState } from '../model/state.js';
import { inStock } from '../operations/sites.js';

function playerFlaw(
  state: ClassicState,
  player: ClassicPlayer,
  { rules, tables }: Lookup,
): Flaw | undefined {
  const { id, inJail, square, jailRolls, cash, jailCards } = player;
  const path = `players.${id - 1}`;
  // The last failed roll stays on the count only while its fine is being raised.
  const paying = state.hidden.agenda.some(({ type }) => type === 'leaveJail') || state.outcome;
  const mostRolls = inJail ? rules.jailTurns - (paying ? 0 : 1) : 0;
  return (
    flawUnless(
      !inJail || tables.places[square]?.kind === 'jail',
      `${path}.inJail`,
      'needs the jail square',
    ) ??
    flawUnless(jailRolls <= mostRolls, `${path}.jailRolls`, 'must be at most {limit}', {
      limit: mostRolls,
    }) ??
    flawUnless(
      isIn(player) || (cash + jailCards.length === 0 && !inJail),
      path,
      'is bankrupt, so has nothing',
    )
  );
}

function squareFlaw(state: ClassicState, place: Place, { rules }: Lookup): Flaw | undefined {
  const { owner, houses, mortgaged } = state.squares[place.square];
  const { group, kind, isLot, name } = place;
  const unless = (sound: boolean, field: string, complaint: string) =>
    flawUnless(sound, `squares.${place.square}.${field}`, `({name}) ${complaint}`, { name });
  if (owner === BANK)
    return unless(!mortgaged && !houses, houses ? 'houses' : 'mortgaged', 'needs an owner');
  const steps = stepsBuilt(houses, rules);
  const even = (lot: number) => steps - stepsBuilt(state.squares[lot].houses, rules) <= 1;
  const whole = kind === 'street' && countOwned(state, owner, group) === group.length;
  return (
    unless(isLot, 'owner', 'cannot be owned') ??
    unless(isIn(playerOf(state, owner)), 'owner', 'is bankrupt') ??
    unless(
      !houses || (whole && !anyMortgaged(state, group)),
      'houses',
      'needs a whole group of streets, unmortgaged',
    ) ??
    unless(
      houses === HOTEL || houses <= rules.housesPerHotel,
      'houses',
      'is past rules.housesPerHotel',
    ) ??
    unless(!rules.evenBuilding || group.every(even), 'houses', 'is uneven in its group')
  );
}

/** Every card is in its pile once, but for the jail cards that players hold. */
function deckFlaw(
  { players, hidden }: ClassicState,
  deck: DeckName,
  { rules }: Lookup,
): Flaw | undefined {
  const pile = hidden.decks[deck];
  const cards = rules.decks[deck];
  const out = cards.filter((_, at) => !pile.includes(at));
  const path = `hidden.decks.${deck}`;
  return (
    flawUnless(
      pile.length + out.length === cards.length,
      path,
      'repeats a card, or has one not in the deck',
    ) ??
    flawUnless(
      out.length === jailCardsHeld(players, deck) &&
        out.every(({ type }) => type === 'getOutOfJail'),
      path,
      'must lack just the cards in the players’ jailCards',
    )
  );
}

/** Finds what no game under these rules could come to. */
export function stateFlaw(state: ClassicState, lookup: Lookup): Flaw | undefined {
  const { rules, tables } = lookup;
  const { players, round, outcome } = state;
  return (
    flawUnless(
      players.filter(isIn).length > (outcome ? 0 : 1),
      'players',
      'has too few still in',
    ) ??
    flawUnless(
      !!outcome || !rules.endAtFirstBankruptcy || players.every(isIn),
      'players',
      'has a bankruptcy, which would have ended the game',
    ) ??
    flawUnless(round <= (rules.maxRounds ?? round), 'round', 'is past rules.maxRounds') ??
    firstFlaw(players, (player) => playerFlaw(state, player, lookup)) ??
    firstFlaw(tables.places, (place) => squareFlaw(state, place, lookup)) ??
    firstFlaw(['house', 'hotel'] as const, (building) =>
      flawUnless(
        inStock(state, building, lookup) >= 0,
        'squares',
        'has more {building}s than the bank',
        { building },
      ),
    ) ??
    firstFlaw(DECK_NAMES, (deck) => deckFlaw(state, deck, lookup)) ??
    flawUnless(
      state.phase.type !== 'roll' || isIn(playerOf(state, state.current)),
      'current',
      'is bankrupt',
    )
  );
}
