import { createGame, describeEvent, loadGame, parseRules, saveGame, unwrap } from 'board-rules';
import { seatBot, trader } from 'board-rules/bots';
import { describe, expect, test } from 'vitest';
import { ada, bo, cash, due, play, refusal, start, told } from './table.js';

const site = (kind) => ({ kind, name: kind });
const street = {
  kind: 'street',
  name: 'Quay',
  group: 'harbour',
  price: 55,
  houseCost: 15,
  rent: [3, 10, 20, 30, 40, 50],
};
const ferry = { kind: 'station', name: 'Ferry', group: 'boats', price: 80, rent: [7] };
const board = [site('go'), street, ferry, site('freeParking')];
const boardWith = (...sites) => ({ board: [...board, ...sites] });
const chanceOf = (...chance) => ({ ...boardWith(site('chance')), decks: { chance } });

describe('a custom board', () => {
  test('plays with its own names, currency and groups, and pays a salary for each lap', () => {
    const game = play(
      start({ rules: { board, currency: '€' }, deeds: [bo.owns([1])] }),
      ada.rolls(4, 5),
    );
    expect(cash(game)).toEqual([1500 + 400 - 6, 1506, 1500]);
    expect(describeEvent(game, game.events.at(-1))).toBe('Ada pays Bo €6 in rent for Quay.');
  });

  test('rounds odd amounts in the bank’s favour', () => {
    const game = start({ rules: { board }, deeds: [ada.owns([1], 1)] });
    expect(cash(play(game, ada.sells(1), ada.mortgages(1), ada.lifts(1)))[0]).toBe(
      1500 + 7 + 27 - 30,
    );
  });

  test('without a jail, lets doubles run on', () => {
    expect(due(play(start({ rules: { board } }), ...Array(5).fill(ada.rolls(2, 2))))).toBe(
      'Ada: roll',
    );
  });

  test('takes other dice: one makes no doubles, and three only when all match', () => {
    const after = (...dice) =>
      due(
        play(start({ rules: { board, dice: { count: dice.length } } }), {
          type: 'roll',
          player: 1,
          dice,
        }),
      );
    expect([after(4), after(1, 1, 2), after(1, 1, 1)]).toEqual([
      'Ada: endTurn',
      'Ada: endTurn',
      'Ada: roll',
    ]);
    expect(refusal(start({ rules: { dice: { sides: 4 } } }), ada.rolls(1, 5))).toBe('invalid-dice');
  });

  test('draws nothing from a deck whose only card is held', () => {
    const before = start({
      rules: chanceOf({ type: 'getOutOfJail' }),
      players: [{}, { jailCards: ['chance'] }],
    });
    expect(told(play(before, ada.rolls(1, 3)), 'cardDrawn')).toEqual([]);
  });

  test('deals everyone the same number of deeds, however few it has', () => {
    const dealt = (players) =>
      createGame({ variant: 'classic', players, seed: 1, rules: { board, shortGame: true } })
        .squares.map(({ owner }) => owner)
        .sort();
    expect([dealt(2), dealt(3)]).toEqual([
      [0, 0, 1, 2],
      [0, 0, 0, 0],
    ]);
  });
});

describe('parseRules', () => {
  test('fills in the defaults, and takes its own result back from JSON', () => {
    const rules = unwrap(
      parseRules('classic', { $schema: './classic.json', board, shortGame: true, jailTurns: 2 }),
    );
    expect(rules).toMatchObject({
      salary: 200,
      housesPerHotel: 3,
      jailTurns: 2,
      decks: { chance: [] },
    });
    expect(unwrap(parseRules('classic', JSON.parse(JSON.stringify(rules))))).toEqual(rules);
  });

  test.each([
    ['rules.salery', 'is not a known field', { salery: 100 }],
    ['rules.salary', 'must be at least 0', { salary: -1 }],
    ['rules.edition', 'not "fr"', { edition: 'fr' }],
    ['rules.speedDie', 'needs two ordinary dice', { speedDie: true, dice: { count: 3 } }],
    ['rules.board', 'at least 2', { board: [site('go')] }],
    ['rules.board', 'at most 500', boardWith(...Array(497).fill(site('freeParking')))],
    ['rules.board.0.kind', '"Quay"', { board: board.slice(1) }],
    ['rules.board.4.kind', 'only there', boardWith(site('go'))],
    ['rules.board.4.kind', '"casino"', boardWith(site('casino'))],
    ['rules.board.4.price', '"Pier"', boardWith({ ...street, name: 'Pier', price: 1.5 })],
    ['rules.board.4.rent', '"Pier"', boardWith({ ...street, name: 'Pier', rent: [1, 2] })],
    ['rules.board.4.group', 'another kind of lot', boardWith({ ...ferry, group: 'harbour' })],
    ['rules.board.2.rent', '2 lots. That square is "Ferry"', boardWith(ferry)],
    ['rules.board.4', 'needs a jail', boardWith(site('goToJail'))],
    ['rules.board.5', 'second jail', boardWith(site('jail'), site('jail'))],
    ['rules.decks.chance.0.to', 'off the board', chanceOf({ type: 'advanceTo', to: 5 })],
    ['rules.decks.chance.0', 'needs a jail', chanceOf({ type: 'goToJail' })],
    [
      'rules.decks.chance.0',
      'needs a utility',
      chanceOf({ type: 'nearestUtility', diceMultiplier: 10 }),
    ],
    ['rules.decks.chance.0.amount', 'is missing', chanceOf({ type: 'pay' })],
    [
      'rules.decks.chance',
      'does not lead to another card',
      chanceOf({ type: 'moveBack', spaces: 5 }, { type: 'getOutOfJail' }),
    ],
    [
      'rules.decks.communityChest.0',
      'needs a Chance card',
      { board, decks: { communityChest: [{ type: 'payOrDrawChance', amount: 5 }] } },
    ],
    ['rules.decks.chance', 'the edition’s cards do not fit', boardWith(site('chance'))],
  ])('refuses %s: %s', (path, words, rules) => {
    expect(parseRules('classic', rules).left).toEqual({
      code: 'invalid-rules',
      path,
      message: expect.stringContaining(words),
      params: expect.objectContaining({ field: path }),
    });
  });
});

describe('a Chance deck that could be drawn from for ever', () => {
  const payOrDraw = { type: 'payOrDrawChance', amount: 10 };

  test.each([
    ['alone', [payOrDraw]],
    ['with a jail card', [payOrDraw, { type: 'getOutOfJail' }]],
    ['with a card that leads back to Chance', [payOrDraw, { type: 'advanceTo', to: 7 }]],
  ])('is refused for the pay-or-draw card %s', (_, chance) => {
    expect(parseRules('classic', { decks: { chance } }).left?.path).toBe('rules.decks.chance');
  });

  test('still loads in a save from release 0.1.0, where the bots stop drawing', () => {
    const rules = { decks: { chance: [payOrDraw, { type: 'pay', amount: 1 }] } };
    const save = JSON.parse(saveGame(start({ rules, players: [{ cash: 0 }] })));
    save.state.rules.decks.chance[1] = payOrDraw;
    const game = play(unwrap(loadGame(JSON.stringify(save))), ada.rolls(3, 4));
    expect(seatBot(trader, { game, player: 1 })(game)).toEqual(ada.paysCard);
  });
});
