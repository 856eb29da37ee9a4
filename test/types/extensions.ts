// Compiled, not run. Each line that must not compile says why.
import { type ClassicMove, createEngine, debtOf, describeEvent, netWorth } from 'board-rules';
import { seatBot, trader } from 'board-rules/bots';
import { defineExtension, extendClassic, hostControls } from 'board-rules/extensions';
import { landingOdds, simulate, winChances } from 'board-rules/sim';
import * as v from 'valibot';

interface CasinoTypes {
  name: 'casino';
  options: { payout: number };
  data: { bets: number };
  site: { kind: 'casino'; stake: number };
  phase: { type: 'wager'; player: number; stake: number };
  move: { type: 'walkAway'; player: number } | { type: 'bet'; player: number };
  reason: 'bet' | 'winnings';
}

const casino = defineExtension<CasinoTypes>({
  name: 'casino',
  version: 1,
  options: v.strictObject({ payout: v.optional(v.number(), 2) }),
  data: { shape: v.strictObject({ bets: v.number() }), initial: () => ({ bets: 0 }) },
  squares: {
    casino: {
      shape: v.strictObject({ stake: v.number() }),
      land: (game, player, { stake }) => game.ask({ type: 'wager', player, stake }),
    },
  },
  phases: {
    wager: {
      shape: v.strictObject({ player: v.number(), stake: v.number() }),
      awaiting: ({ player }) => [player],
      answers: (_game, _phase, player) => [
        { type: 'walkAway', player },
        { type: 'bet', player },
      ],
    },
  },
  moves: {
    walkAway: { during: 'wager', play() {} },
    bet: {
      during: 'wager',
      play(game, { player }, { stake }) {
        game.data.bets++;
        if (game.random(2) === 0) game.charge(player, 0, stake, 'bet');
        else game.grant(player, stake * game.options.payout, 'winnings');
        // @ts-expect-error It has no such reason.
        game.grant(player, 1, 'tip');
        // @ts-expect-error Cash changes only through actions.
        game.view.players[0].cash = 0;
        // @ts-expect-error The phase lacks its stake.
        game.ask({ type: 'wager', player });
      },
    },
  },
});

// @ts-expect-error A card that its types name must have a rule.
defineExtension<{ name: 'swap'; card: { type: 'swap' } }>({ name: 'swap', version: 1 });
// @ts-expect-error And so must each of them.
defineExtension<{ name: 'swap'; card: { type: 'swap' } }>({ name: 'swap', version: 1, cards: {} });

const doubled = defineExtension({ name: 'doubled', version: 1, rent: (amount) => 2 * amount });
const vegas = extendClassic({ name: 'vegas', extensions: [casino, hostControls, doubled] });
const { createGame, applyMove } = createEngine([vegas]);

const go = { kind: 'go', name: 'GO' } as const;
const game = createGame({
  variant: 'vegas',
  rules: {
    board: [go, { kind: 'casino', name: 'Casino', stake: 50 }],
    extensions: { casino: { payout: 3 } },
  },
});
// @ts-expect-error The square lacks its stake.
createGame({ variant: 'vegas', rules: { board: [go, { kind: 'casino', name: 'Casino' }] } });
// @ts-expect-error A setting has its type.
createGame({ variant: 'vegas', rules: { extensions: { casino: { payout: 'all' } } } });

applyMove(game, { type: 'bet', player: 1 });
applyMove(game, { type: 'roll', player: 1 });
applyMove(game, { type: 'removePlayer', player: 0, target: 2 });
// @ts-expect-error It has no such move.
applyMove(game, { type: 'borrow', player: 1 });
// @ts-expect-error The move lacks its target.
applyMove(game, { type: 'removePlayer', player: 0 });
// @ts-expect-error Classic's own moves stay as they are.
export const bet: ClassicMove = { type: 'bet', player: 1 };

export const numbers: number[] = [
  game.extensions.casino.bets,
  game.rules.extensions.casino.payout,
  game.phase.type === 'wager' ? game.phase.stake : netWorth(game, 1),
  debtOf(game)?.reason === 'bet' ? 1 : 0,
];
describeEvent(game, game.events[0]);
applyMove(game, seatBot(trader, { game, player: 1, variant: vegas })(game));
simulate({ variant: vegas, bots: [trader, 'expert'], games: 1, seed: 1 });
winChances(game, { variant: vegas });
landingOdds({ variant: vegas, rules: { extensions: { casino: {} } }, jail: 'stay', per: 'turn' });
