import { awaiting, viewFor } from 'board-rules';
import { builtInBots, defineBot, expert, seatBot, trader } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { atTurnEnd, choiceOf, classic, owned, play } from './table.js';

const refuser = defineBot({ trusted: true }, (seating) => {
  const asTrader = trader(seating);
  return (view) =>
    view.phase.type === 'trade'
      ? { type: 'rejectTrade', player: seating.player, id: view.phase.id }
      : asTrader(view);
});

/** Every offer of player 1 in some games where all are refused. */
function offersBy(bot) {
  const offers = [];
  simulate({
    variant: 'classic',
    bots: [bot, refuser, refuser],
    games: 12,
    seed: 1,
    rules: { maxRounds: 60 },
    onEvent({ type, from, to, give, take }, { round }, game) {
      if (type !== 'tradeOffered' || from !== 1) return;
      const deeds = `${game}: ${give.squares} for ${take.squares} of ${to}`;
      offers.push({ deeds, round, price: give.cash - take.cash });
    },
  });
  expect(offers.length).toBeGreaterThan(40);
  return offers;
}

describe.each(['trader', 'expert'])('%s, seated afresh for each move,', (name) => {
  const bot = builtInBots[name];
  const afresh = (seating) => (view) => bot(seating)(view);

  test('never repeats an offer within a turn', () => {
    const offers = offersBy(afresh).map((offer) => JSON.stringify(offer));
    expect(new Set(offers).size).toBe(offers.length);
  });

  test('haggles through a turn just as if it had stayed seated', () => {
    const squares = { ...owned(1, [16, 18, 24]), ...owned(2, [19, 21, 23]) };
    const turnOf = (choose) => {
      const moves = [];
      let game = atTurnEnd(classic({ squares }));
      while (game.current === 1) {
        const refusal = { type: 'rejectTrade', player: 2, id: game.phase.id };
        moves.push(awaiting(game)[0] === 1 ? choose(game) : refusal);
        game = play(game, moves.at(-1));
      }
      return moves;
    };
    const kept = seatBot(bot, { game: classic({ squares }), player: 1 });
    const moves = turnOf((game) => kept(viewFor(game, 1)));
    expect(moves.filter(({ type }) => type === 'offerTrade').length).toBeGreaterThan(1);
    expect(turnOf((game) => choiceOf(bot, game))).toEqual(moves);
  });
});

test('the expert puts a refused deal again only at a better price, however long ago', () => {
  const prices = new Map();
  for (const { deeds, price } of offersBy(expert)) {
    expect(price).toBeGreaterThan(prices.get(deeds) ?? -Infinity);
    prices.set(deeds, price);
  }
});

describe('in the last round, where list prices count, the expert', () => {
  // Whitechapel, King's Cross, Pall Mall, Vine Street and Piccadilly are listed at 880 in all.
  const deeds = [3, 5, 11, 19, 29];
  const answerTo = (cash) => {
    const game = classic({ current: 2, round: 30, squares: owned(1, deeds) }, { maxRounds: 30 }, 4);
    const offer = {
      type: 'offerTrade',
      player: 2,
      to: 1,
      give: { cash },
      take: { squares: deeds },
    };
    return choiceOf(expert, play(game, offer)).type;
  };

  test.each([550, 870])('keeps deeds worth 880 rather than take %i', (cash) => {
    expect(answerTo(cash)).toBe('rejectTrade');
  });

  test('sells them for well above that', () => {
    expect(answerTo(1200)).toBe('acceptTrade');
  });

  test('pays no interest to lift a mortgage', () => {
    const squares = owned(1, [39], { mortgaged: true });
    const game = atTurnEnd(classic({ round: 30, squares }, { maxRounds: 30 }));
    expect(choiceOf(expert, game).type).toBe('endTurn');
  });
});
