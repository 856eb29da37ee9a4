import { playerOf } from '../../core/kit/players.js';
import { BANK, HOST, type PlayerId } from '../../core/model/state.js';
import type { Lookup, Reader } from '../../games/classic/model/game.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { AuctionPhase, Goods } from '../../games/classic/model/phases.js';
import type { ClassicState } from '../../games/classic/model/state.js';
import type { ClassicTypes } from '../../games/classic/model/types.js';
import { rollBy } from '../../games/classic/operations/dice.js';
import { lotsOf } from '../../games/classic/operations/holdings.js';
import { oneOf } from '../trial.js';
import type { Draw, GameHints } from '../types.js';
import { classicInvariants } from './classic-invariants.js';

/** A player's chance to make up a move. */
interface Turn {
  readonly state: ClassicState;
  readonly player: PlayerId;
  readonly game: Reader;
  readonly draw: Draw;
}

/** Three, so that the one throw that `legalMoves` lists does not load the dice much. */
function manualRolls({ game, player, draw }: Turn): ClassicMove[] {
  return game.rules.manualDice ? [1, 2, 3].map(() => rollBy(game, player, { random: draw })) : [];
}

/** A modest raise, and now and then all that the bidder has, which leaves them open to debt. */
function bid({ state, player, game, draw }: Turn, auction: AuctionPhase): ClassicMove {
  const amount = draw(12) === 0 ? playerOf(state, player).cash : auction.bid + 1 + draw(200);
  const lots = auction.prize === 'lot' ? [] : lotsOf(game, player);
  const square = lots.length > 0 ? { square: oneOf(lots, draw).square } : {};
  return { type: 'bid', player, amount, ...square };
}

function anyGoods({ state, game, draw }: Turn, owner: PlayerId): Partial<Goods> {
  const { cash, jailCards } = playerOf(state, owner);
  const lots = lotsOf(game, owner);
  return {
    cash: draw(2) * draw(cash + 1),
    squares: lots.filter(() => draw(lots.length) === 0).map(({ square }) => square),
    jailCards: draw(jailCards.length + 1),
  };
}

/** Offers at random seldom complete a group, and without groups nothing is built. */
function offers(turn: Turn): ClassicMove[] {
  const { state, player, game, draw } = turn;
  const { lots } = game.tables;
  const offer = (to: PlayerId, give: Partial<Goods>, take: Partial<Goods>): ClassicMove[] => [
    { type: 'offerTrade', player, to, give, take },
  ];
  if (lots.length === 0 || draw(5) === 0) {
    const { id: to } = oneOf(state.players, draw);
    return offer(to, anyGoods(turn, player), anyGoods(turn, to));
  }
  const { square, group, price } = oneOf(lots, draw);
  const to = state.squares[square].owner;
  const heldBy = (owner: PlayerId) => group.filter((lot) => state.squares[lot].owner === owner);
  if (to === BANK || to === player || heldBy(player).length === 0) return [];
  return offer(to, { cash: draw(price + 1) }, { squares: heldBy(to) });
}

function extraMoves(
  state: ClassicState,
  player: PlayerId,
  draw: Draw,
  lookup: Lookup,
): ClassicMove[] {
  if (player === HOST) return [];
  const { phase } = state;
  const turn = { state, player, game: lookup.tables.gameOf(state), draw };
  if (phase.type === 'auction') return [bid(turn, phase)];
  if (phase.type === 'rentRoll') return manualRolls(turn);
  if (phase.type === 'roll') return [...manualRolls(turn), ...offers(turn)];
  return phase.type === 'endTurn' || phase.type === 'debt' ? offers(turn) : [];
}

export const classicHints: GameHints<ClassicTypes> = {
  invariants: classicInvariants,
  // Toward owning and building, as that is what leads on to shortages, debts and bankruptcies.
  weights: {
    roll: 2,
    endTurn: 2,
    buy: 3,
    pass: 2,
    build: 4,
    sell: 0.1,
    mortgage: 0.15,
    unmortgage: 0.5,
    offerTrade: 1,
    acceptTrade: 3,
    declareBankruptcy: 0.5,
  },
  // An estate's auctions wait on the agenda.
  maxGrowth: 3000,
  extraMoves,
};
