import type { Paid } from '../../core/model/events.js';
import { type GameState, HOST, type Player, type Tagged } from '../../core/model/state.js';
import { difference, shown } from '../compare.js';
import { type Check, firstComplaint, type Trial } from '../trial.js';

/** Points may be fractions, whose sums depend on their order. */
const ROUNDING = 1e-6;

/** How far back a cycle is looked for. */
const MAX_CYCLE = 32;

const isPaid = (event: Tagged): event is Paid => event.type === 'paid';

function balances({ hints, first }: Trial) {
  const field = hints.balance ?? ['cash', 'score'].find((key) => key in first.players[0]) ?? 'cash';
  return { field, balanceOf: (player: Player): number => Reflect.get(player, field) ?? 0 };
}

/** Money and points change exactly as the `paid` events say. */
export const payments: Check = (trial) => {
  const { field, balanceOf } = balances(trial);
  return {
    step({ before, after }) {
      const due = [0, ...before.players.map(balanceOf)];
      for (const event of after.events) {
        if (!isPaid(event)) continue;
        const { from, to, amount } = event;
        if (!(amount > 0 && from !== to && from in due && to in due)) {
          return `${shown(event)} must pay more than 0, from one party to another.`;
        }
        due[from] -= amount;
        due[to] += amount;
      }
      return firstComplaint(after.players, (player) =>
        Math.abs(balanceOf(player) - due[player.id]) < ROUNDING
          ? undefined
          : `Player ${player.id} has ${balanceOf(player)} in "${field}", and the paid events make it ${due[player.id]}.`,
      );
    },
  };
};

/** Players cannot come back to the same position, generator and all, with more between them. */
export const cycles: Check = (trial) => {
  const { field, balanceOf } = balances(trial);
  const noted = (state: GameState) => ({
    state,
    total: state.players.reduce((sum, player) => sum + balanceOf(player), 0),
  });
  const position = (state: GameState) => ({
    ...state,
    players: state.players.map((player) => ({ ...player, [field]: 0 })),
    moveNumber: 0,
    events: null,
  });
  let recent = [noted(trial.first)];
  return {
    step({ before, move, after }) {
      const now = noted(after);
      // Rounds and the generator never come back, and the host may give what it likes.
      const cut =
        move.player === HOST ||
        before.round !== after.round ||
        before.hidden.random !== after.hidden.random;
      if (cut) recent = [];
      const start = recent.find(
        ({ state, total }) =>
          total + ROUNDING < now.total &&
          state.current === after.current &&
          !difference(state.squares, after.squares) &&
          !difference(position(state), position(after)),
      );
      if (recent.push(now) > MAX_CYCLE) recent.shift();
      return (
        start &&
        `The moves since move ${start.state.moveNumber} made ${now.total - start.total} and changed nothing else.`
      );
    },
  };
};
