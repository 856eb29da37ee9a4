import { applyMove, createGame, unwrap, viewFor } from 'board-rules';
import { random, trader } from 'board-rules/bots';
import { transcribeGame } from 'board-rules/sim';
import { expect, test } from 'vitest';

const isFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isFrozen));

function viewsIn(options, bot) {
  const views = [];
  const keeper = (seating) => {
    const choose = bot(seating);
    return (view) => {
      views.push({ view, player: seating.player });
      return choose(view);
    };
  };
  const bots = [keeper, keeper, keeper];
  return { views, ...transcribeGame({ ...options, bots, games: 1, seed: 1 }, 0) };
}

test.each([
  [{ variant: 'classic', maxTurns: 120 }, trader],
  [{ variant: 'quiz', maxTurns: 30 }, random],
])('each view that a bot keeps stays what a live game showed then: %j', (options, bot) => {
  const { views, setup, moves } = viewsIn(options, bot);
  const states = [createGame(setup)];
  for (const move of moves) states.push(unwrap(applyMove(states.at(-1), move)));
  expect(views.length).toBeGreaterThan(50);
  for (const { view, player } of views) {
    const live = viewFor(states[view.moveNumber], player);
    expect({ ...view, rules: null }).toStrictEqual({ ...live, rules: null });
    expect(isFrozen(view)).toBe(true);
  }
});

test('views share what did not change', () => {
  const [first, second] = viewsIn({ variant: 'classic', maxTurns: 2 }, trader).views;
  expect(second.view.squares).toBe(first.view.squares);
  expect(second.view.players[1]).toBe(first.view.players[1]);
  expect(second.view.rules).toBe(first.view.rules);
});
