// Gold Rush: each throw adds its face to your pan, but a 1 spills it. Camp to bank the pan and
// claim your square; whoever lands there later pays you a toll. The first to the target wins.
import type * as kit from 'board-rules';
import {
  checkTurn,
  defineVariant,
  endGame,
  passTurn,
  playerOf,
  rankPlayers,
  refuse,
  rollDie,
} from 'board-rules';
import * as v from 'valibot';

const count = (min: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(1000));
const rulesShape = v.strictObject({
  squares: v.optional(count(2), 12),
  target: v.optional(count(1), 50),
  toll: v.optional(count(0), 3),
});

export interface GoldRushState extends kit.GameState {
  readonly variant: 'gold-rush';
  readonly rules: v.InferOutput<typeof rulesShape>;
  readonly players: readonly (kit.Player & { readonly cash: number })[];
  readonly events: readonly kit.CoreEvent[];
  readonly pan: number;
}
export type GoldRush = { state: GoldRushState; move: kit.Move<'roll'> | kit.Move<'camp'> };
type Game = kit.Draft<GoldRushState>;
type Table = kit.Context<GoldRush>;

/** Player 0 is the bank. */
function pay(game: Game, from: number, to: number, amount: number, table: Table): void {
  if (amount === 0) return;
  if (from !== 0) playerOf(game, from).cash -= amount;
  playerOf(game, to).cash += amount;
  table.emit({ type: 'paid', from, to, amount, reason: from ? 'toll' : 'gold', square: null });
  if (playerOf(game, to).cash >= table.rules.target) endGame(game, table, 'struck-rich', [to]);
}

function endTurn(game: Game, table: Table): void {
  game.pan = 0;
  if (!game.outcome) passTurn(game, table);
}

export const goldRush = defineVariant<GoldRush>({
  name: 'gold-rush',
  version: 1,
  parseRules: rulesShape,
  stateShape: v.object({ pan: v.number(), players: v.array(v.object({ cash: v.number() })) }),
  setup: (start) => ({
    ...start,
    players: start.players.map((player) => ({ ...player, cash: 0 })),
    squares: Array.from({ length: start.rules.squares }, () => ({ owner: 0 })),
    phase: { type: 'dig' },
    pan: 0,
  }),
  moves: {
    roll: {
      check: (view, { player }) => checkTurn(view, player),
      play(game, { player }, table) {
        const digger = playerOf(game, player);
        const face = rollDie(game.hidden.random);
        const from = digger.square;
        const to = (from + face) % game.squares.length;
        digger.square = to;
        game.pan += face;
        table.emit({ type: 'rolled', player, dice: [face] });
        table.emit({ type: 'moved', player, from, to, direction: 'forward', cause: 'roll' });
        const { owner } = game.squares[to];
        const toll = Math.min(table.rules.toll, digger.cash);
        if (owner !== 0 && owner !== player) pay(game, player, owner, toll, table);
        if (face === 1) endTurn(game, table);
      },
    },
    camp: {
      check: (view, { player }) =>
        checkTurn(view, player) ?? (view.pan > 0 ? undefined : refuse('empty-pan', 'Roll first.')),
      play(game, { player }, table) {
        game.squares[playerOf(game, player).square].owner = player;
        pay(game, 0, player, game.pan, table);
        endTurn(game, table);
      },
    },
  },
  awaiting: ({ current }) => [current],
  legalMoves: (_, player) => [
    { type: 'camp', player },
    { type: 'roll', player },
  ],
  standings: ({ players }) => rankPlayers(players, ({ cash }) => cash),
});
