import { HOST, type PlayerId } from '../core/model/state.js';
import { biddersBut, lowestBid } from './deals/auction.js';
import { rollsSpeedDie } from './house-rules/speed-die/rides.js';
import { lotsOf } from './ledger/holdings.js';
import type { Lookup } from './model/context.js';
import type { ClassicMove } from './model/moves.js';
import type { AuctionPhase } from './model/phases.js';
import type { ClassicView } from './model/state.js';
import { sitesFor } from './property/sites.js';

export function firstAwaited({ phase, current }: ClassicView): PlayerId {
  const { type } = phase;
  if (type === 'auction') return phase.bidders[phase.bidders[0] === phase.leader ? 1 : 0];
  return type === 'debt' ? phase.debtor : type === 'trade' ? phase.to : current;
}

/** Only an auction waits for more than one player. */
export function awaiting(view: ClassicView): PlayerId[] {
  const { phase } = view;
  return phase.type === 'auction' ? biddersBut(phase, phase.leader) : [firstAwaited(view)];
}

/** With `manualDice` any throw is legal; the example is a low one that is no double. */
function rollBy(view: ClassicView, player: PlayerId, lookup: Lookup): ClassicMove {
  const { manualDice, dice, speedDieFaces } = lookup.rules;
  if (!manualDice) return { type: 'roll', player };
  const faces = Array.from({ length: dice.count }, (_, die) => 1 + (die % 2));
  const speedDie = rollsSpeedDie(view, lookup) ? { speedDie: speedDieFaces[0] } : {};
  return { type: 'roll', player, dice: faces, ...speedDie };
}

function lowestBids(
  view: ClassicView,
  auction: AuctionPhase,
  player: PlayerId,
  lookup: Lookup,
): ClassicMove[] {
  const at = (square: number) =>
    ({ type: 'bid', player, amount: lowestBid(auction, square, lookup) }) as const;
  if (auction.prize === 'lot') return [at(auction.square)];
  return sitesFor(view, player, auction.prize, lookup).map((square) => ({ ...at(square), square }));
}

/** The answers to what the game is waiting for, the safest first. */
function answers(view: ClassicView, player: PlayerId, lookup: Lookup): ClassicMove[] {
  const { phase } = view;
  const plain = <const Type extends string>(type: Type) => ({ type, player });
  switch (phase.type) {
    case 'roll':
    case 'rentRoll':
      return [rollBy(view, player, lookup), plain('useJailCard'), plain('payFine')];
    case 'endTurn':
      return [plain('endTurn')];
    case 'buy':
      return [plain('decline'), plain('buy')];
    case 'auction':
      return [plain('pass'), ...lowestBids(view, phase, player, lookup)];
    case 'debt':
      return [plain('payDebt'), plain('declareBankruptcy')];
    case 'trade':
      return (['rejectTrade', 'acceptTrade', 'cancelTrade'] as const).map((type) => ({
        type,
        player,
        id: phase.id,
      }));
    case 'payOrDraw':
      return [plain('payCard'), plain('drawChance')];
    case 'bus':
      return phase.steps.map((steps) => ({ type: 'takeBus', player, steps }));
    case 'triples':
      return view.squares.map((_, square) => ({ type: 'moveTo', player, square }));
    case 'over':
      return [];
  }
}

/** Every move worth checking. Mortgages come before sales, which lose half of what was paid. */
export function candidates(view: ClassicView, player: PlayerId, lookup: Lookup): ClassicMove[] {
  if (player === HOST) return [];
  const lots = lotsOf(view, player, lookup);
  const onLots = (['mortgage', 'sell', 'unmortgage', 'build'] as const).flatMap((type) =>
    lots.map(({ square }) => ({ type, player, square })),
  );
  return [...answers(view, player, lookup), ...onLots, { type: 'resign', player }];
}
