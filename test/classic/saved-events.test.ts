import { describeEvent, isLeft, loadGame, saveGame } from 'board-rules';
import { expect, test } from 'vitest';
import { ada, bo, CHANCE, play, start } from './table.js';

const GAMES = [
  play(start({ decks: { chance: [CHANCE.payEach50] } }), ada.rolls(3, 4)),
  play(start({ deeds: [ada.owns([1])] }), ada.offers(bo, { squares: [1] }, { cash: 5 })),
  play(start(), ada.rolls(2, 3), ada.declines),
  play(start({ seats: 2, deeds: [ada.owns([1, 3], 1)] }), ada.resigns),
];

test('an event that has lost its dice is refused', () => {
  const save = JSON.parse(saveGame(GAMES[0]));
  delete save.state.events[0].dice;
  expect(loadGame(JSON.stringify(save)).left).toMatchObject({
    code: 'invalid-save',
    path: 'state.events.0.dice',
  });
});

test.each([undefined, null, 77, 'x', {}])(
  'with any field of an event set to %j, a save is refused or can be told',
  (value) => {
    const damaged = GAMES.flatMap((game) =>
      game.events.flatMap((event, at) =>
        Object.keys(event).map((key) => ({
          ...game,
          events: game.events.with(at, { ...event, [key]: value }),
        })),
      ),
    );
    const loaded = damaged.map((state) => loadGame(JSON.stringify({ format: 1, state })));
    expect(loaded.filter(isLeft).length).toBeGreaterThan(20);
    for (const { right: game } of loaded) {
      for (const event of game?.events ?? [])
        expect(describeEvent(game, event)).not.toContain('undefined');
    }
  },
);
