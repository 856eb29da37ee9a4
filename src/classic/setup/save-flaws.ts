import { firstFlaw, flawUnless } from '../../core/kit/flaws.js';
import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Flaw } from '../../core/model/variant.js';
import { checkTerms } from '../deals/trade-terms.js';
import { countBuildings, isIn } from '../ledger/holdings.js';
import { awaiting } from '../legal-moves.js';
import type { Lookup } from '../model/context.js';
import type { AuctionPhase, Debt } from '../model/phases.js';
import type { ClassicState, Step } from '../model/state.js';
import { owesRent } from '../property/rent.js';
import { inStock, sitesFor } from '../property/sites.js';

function isPlaying(state: ClassicState, id: PlayerId): boolean {
  return id >= 1 && id <= state.players.length && isIn(playerOf(state, id));
}

function isForSale(state: ClassicState, square: number, { tables }: Lookup): boolean {
  return state.squares[square]?.owner === BANK && tables.places[square].isLot;
}

/** What holds of a charge even after one of its parties has left. */
function isSoundCharge({ players, squares }: ClassicState, debt: Debt): boolean {
  const { debtor, creditor, square } = debt;
  const seated = debtor !== BANK && Math.max(debtor, creditor) <= players.length;
  return seated && debtor !== creditor && (square ?? 0) < squares.length;
}

function isSoundDebt(state: ClassicState, debt: Debt): boolean {
  const { debtor, creditor } = debt;
  return (
    isSoundCharge(state, debt) &&
    isPlaying(state, debtor) &&
    (creditor === BANK || isPlaying(state, creditor))
  );
}

function isSoundAuction(state: ClassicState, auction: AuctionPhase, lookup: Lookup): boolean {
  const { square, prize, bid, leader, bidders } = auction;
  const distinct = new Set(bidders).size === bidders.length;
  if (!distinct || !bidders.every((id) => isPlaying(state, id))) return false;
  if (leader === BANK ? bid > 0 : !bidders.includes(leader) || playerOf(state, leader).cash < bid)
    return false;
  if (prize === 'lot') return isForSale(state, square, lookup);
  const placeable = leader === BANK || sitesFor(state, leader, prize, lookup).includes(square);
  return placeable && square < state.squares.length && inStock(state, prize, lookup) > 0;
}

function isSoundPhase(state: ClassicState, lookup: Lookup): boolean {
  const { phase, current, turn, hidden } = state;
  switch (phase.type) {
    case 'roll':
    case 'endTurn':
      return turn.rollDue === (phase.type === 'roll') && hidden.agenda.length === 0;
    case 'buy':
      return isForSale(state, phase.square, lookup);
    case 'auction':
      return isSoundAuction(state, phase, lookup);
    case 'debt':
      return isSoundDebt(state, phase);
    case 'trade':
      return (
        isPlaying(state, phase.from) &&
        (!phase.debt || (phase.debt.debtor === phase.from && isSoundDebt(state, phase.debt))) &&
        !checkTerms(state, phase, phase.debt?.amount ?? 0, lookup)
      );
    case 'rentRoll':
      return phase.square < state.squares.length && owesRent(state, current, phase.square, lookup);
    case 'payOrDraw':
    case 'bus':
    case 'triples':
      return !playerOf(state, current).inJail;
    case 'over':
      return true;
  }
}

function isSoundStep(state: ClassicState, step: Step, { tables }: Lookup): boolean {
  if (step.type === 'auction') return tables.places[step.square]?.isLot === true;
  if (step.type === 'charge') return isSoundCharge(state, step);
  const { id, inJail } = playerOf(state, state.current);
  return step.player === id && (inJail || step.type !== 'leaveJail');
}

/** The state with its buildings counted afresh. */
export function recounted(state: ClassicState): ClassicState {
  const copy = { ...state, housesBuilt: 0, hotelsBuilt: 0 };
  for (const { houses } of state.squares) countBuildings(copy, houses, 1);
  return copy;
}

/** Finds a count of buildings that is not what stands on the squares. */
export function countFlaw(state: ClassicState): Flaw | undefined {
  const built = recounted(state);
  return firstFlaw(['housesBuilt', 'hotelsBuilt'] as const, (count) =>
    flawUnless(state[count] === built[count], count, `must be ${built[count]}, as on the squares`),
  );
}

/** Finds faults in what a position does not give, and a save does. */
export function holdingsFlaw(
  { players, squares }: ClassicState,
  { tables }: Lookup,
): Flaw | undefined {
  return (
    flawUnless(squares.length === tables.places.length, 'squares', 'must match the board') ??
    firstFlaw(players, ({ id, interestPaid }, at) =>
      flawUnless(
        interestPaid.every((lot) => squares[lot]?.owner === id && squares[lot].mortgaged),
        `players.${at}.interestPaid`,
        'must be their mortgaged lots',
      ),
    )
  );
}

/** Finds a phase or an agenda from which play could not go on. */
export function businessFlaw(state: ClassicState, lookup: Lookup): Flaw | undefined {
  const { type } = state.phase;
  if (state.outcome) return flawUnless(type === 'over', 'phase', 'must be over, as the game is');
  const awaited = awaiting(state);
  return (
    flawUnless(
      isSoundPhase(state, lookup) && awaited.length > 0,
      'phase',
      `(${type}) does not fit the game`,
    ) ??
    flawUnless(
      awaited.every((id) => isPlaying(state, id)),
      'current',
      'is bankrupt',
    ) ??
    flawUnless(
      state.hidden.agenda.every((step) => isSoundStep(state, step, lookup)),
      'hidden.agenda',
      'does not fit the game',
    )
  );
}
