import { classic, createEngine, createGame, describeEvent, unwrap } from 'board-rules';
import { boardSvg, createNarrator, en, es } from 'board-rules/display';
import { extendClassic, extendQuiz } from 'board-rules/extensions';
import { describe, expect, test } from 'vitest';
import { thrownBy } from '../extensions/table.js';

function gameOf(variant, setup = {}) {
  const engine = createEngine([variant]);
  const [english, spanish] = [en, es].map((locale) => createNarrator(locale, [variant]));
  const start = engine.createGame({ variant: variant.name, players: ['Ada', 'Bo'], ...setup });
  const land = (square) => unwrap(engine.resolveSquare(start, { player: 1, square }));
  const play = (state, move) => unwrap(engine.applyMove(state, { player: 1, ...move }));
  return { engine, english, spanish, start, land, play };
}

const rule = (fields) => ({ name: 'rule', version: 1, ...fields });
const town = (fields, options) =>
  extendClassic({ name: 'town', extensions: [rule(fields)], ...options });
const squareIn = (svg, at) => svg.split('\n').find((line) => line.includes(`data-square="${at}"`));

describe('a game that changes prices', () => {
  const sale = town({ price: (amount, { player }) => (player === 1 ? amount / 2 : amount) });
  const position = { squares: { 1: { owner: 1 }, 3: { owner: 1 } } };
  const { english, land, start } = gameOf(sale, { position });
  const buy = { type: 'buy', player: 1 };

  test('is shown with the prices that the player would pay', () => {
    expect(english.describeMove(land(39), buy)).toBe('Buy Mayfair for £200');
    expect(english.describeMove(land(39), { ...buy, player: 2 })).toBe('Buy Mayfair for £400');
    expect(english.describeState(land(39))).toContain(
      'Ada may buy Mayfair (#39, £200), or decline it.',
    );
    expect(english.describeMove(start, { type: 'build', player: 1, square: 1 })).toBe(
      'Build a house on Old Kent Road for £25',
    );
    expect(boardSvg(start, { variant: sale })).toContain('Mayfair: £200.');
  });

  test('is refused without its variant', () => {
    const { describeMove, describePhase, describeState } = createNarrator(en);
    for (const show of [
      describePhase,
      describeState,
      boardSvg,
      (view) => describeMove(view, buy),
    ]) {
      expect(thrownBy(() => show(start))).toMatchObject({
        code: 'extended-game',
        params: { hook: 'price' },
      });
    }
  });

  test('is refused with the variant of another game', () => {
    expect(thrownBy(() => boardSvg(start, { variant: classic }))).toMatchObject({
      code: 'invalid-options',
      path: 'options.variant.name',
    });
  });
});

test('a phase offers only what the rules allow', () => {
  const mustBuy = { checkMove: (_, { type }) => (type === 'decline' ? 'must-buy' : undefined) };
  const simple = town(mustBuy, { without: ['building', 'trading'] });
  const { english, spanish, start, play } = gameOf(simple, { rules: { manualDice: true } });
  const offered = play(start, { type: 'roll', dice: [1, 2] });
  expect(english.describePhase(offered)).toBe('Ada must buy Whitechapel Road (#3, £60).');
  const bought = play(offered, { type: 'buy' });
  expect(english.describePhase(bought)).toBe('Ada may mortgage, and must then end the turn.');
  expect(spanish.describePhase(bought)).toBe(
    'Ada puede hipotecar, y luego debe terminar el turno.',
  );
  expect(english.describeState(bought)).not.toContain('houses');
});

describe('further levels of building', () => {
  const board = createGame({ variant: 'classic' }).rules.board.map((site) =>
    site.kind === 'street' ? { ...site, rent: [...site.rent, 3000] } : site,
  );
  const buildings = [
    { name: 'skyscraper', on: 'street', stock: 8 },
    { name: 'annex', on: 'station', stock: 4, price: 100, rentMultiplier: 2 },
  ];
  const translations = { es: { buildings: { annex: { one: 'un anexo', other: 'anexos' } } } };
  const variant = town({ translations }, { rules: { board, buildings } });
  const hotel = { owner: 1, houses: 5 };
  const { english, spanish, start, play } = gameOf(variant, {
    position: { squares: { 37: hotel, 39: hotel, 15: { owner: 1 } } },
  });
  const [onStreet, onStation] = [39, 15].map((square) => ({ type: 'build', player: 1, square }));
  const built = play(play(start, onStreet), onStation);

  test('are named in moves', () => {
    expect(english.describeMove(start, onStreet)).toBe('Build a skyscraper on Mayfair for £200');
    expect(english.describeMove(start, onStation)).toBe(
      'Build an annex on Marylebone Station for £100',
    );
    expect(spanish.describeMove(built, { ...onStreet, type: 'sell' })).toBe(
      'Vender un rascacielos de Mayfair por 100\u00a0£',
    );
  });

  test('are named in events', () => {
    const event = built.events.find(({ type }) => type === 'buildingsChanged');
    expect(english.describeEvent(built, event)).toBe('Marylebone Station now has an annex.');
    expect(spanish.describeEvent(built, event)).toBe('Marylebone Station tiene ahora un anexo.');
    expect(createNarrator(es).describeEvent(built, event)).toContain('un edificio «annex»');
  });

  test('are named and counted in the state', () => {
    expect(english.describeState(built)).toContain(
      '#37 Park Lane (a hotel), #39 Mayfair (a skyscraper)',
    );
    expect(spanish.describeState(built)).toContain(
      '32 casas, 11 hoteles, 7 rascacielos y 3 anexos',
    );
  });

  test('are drawn, and not as houses', () => {
    const svg = boardSvg(built, { variant, locale: es });
    expect(squareIn(svg, 39)).toContain('de Ada, un rascacielos.');
    expect(squareIn(svg, 15)).toContain('de Ada, un anexo.');
    const shapes = [37, 39, 15].map((at) => squareIn(svg, at).match(/<path d="[^"]+"/g));
    expect(shapes.map(({ length }) => length)).toEqual([1, 1, 1]);
    expect(new Set(shapes.flat()).size).toBe(3);
  });
});

test.each([
  ['classic', extendClassic],
  ['quiz', extendQuiz],
])('marks are shown in %s, as text', (game, extend) => {
  const marker = rule({
    extends: game,
    moves: {
      flood: {
        during: 'rest',
        play(game) {
          game.mark(1, 'flooded');
          game.mark(2, '<b>\nx');
        },
      },
    },
    translations: { es: { marks: { flooded: 'inundada' } } },
  });
  const variant = extend({ name: 'wet', extensions: [marker] });
  const { english, spanish, start, play } = gameOf(variant);
  const flooded = play(start, { type: 'flood' });
  expect(english.describeState(flooded)).toMatch(/^#1 .*: flooded\.\n#2 .*: <b> x\.$/m);
  expect(spanish.describeState(flooded)).toMatch(/^#1 .*: inundada\.$/m);
  expect(squareIn(boardSvg(flooded), 1)).toContain('>flooded</text>');
  expect(boardSvg(flooded)).not.toContain('<b>');
  expect(boardSvg(flooded, { variant, locale: es })).toMatch(/<desc>.*inundada.*<\/desc>/);
});

describe('an extended quiz', () => {
  const double = rule({
    extends: 'quiz',
    worth: (amount) => 2 * amount,
    moves: { cheer: { during: 'any', play: (game) => game.grant(1, 3, 'cheering') } },
    words: { moves: { cheer: 'Cheer' }, reasons: { cheering: 'for cheering' } },
    translations: { es: { moves: { cheer: 'Animar' }, reasons: { cheering: 'por animar' } } },
  });
  const show = extendQuiz({ name: 'show', extensions: [double] });
  const { english, spanish, start, land, play } = gameOf(show, {
    rules: { worth: { easy: 5, medium: 6, hard: 7 } },
  });

  test('is shown with its own stakes, or refused', () => {
    expect(english.describeMove(land(1), { type: 'attempt', player: 1 })).toBe(
      'Attempt the easy question for 10 points',
    );
    expect(spanish.describeState(land(1))).toContain('difícil (+14');
    expect(thrownBy(() => createNarrator(en).describeState(land(1))).code).toBe('extended-game');
  });

  test('uses the words of its extensions', () => {
    const cheered = play(start, { type: 'cheer' });
    expect(english.describeEvent(cheered, cheered.events[0])).toBe(
      'Ada receives 3 points for cheering.',
    );
    expect(spanish.describeEvent(cheered, cheered.events[0])).toBe(
      'Ada recibe 3 puntos por animar.',
    );
    expect(spanish.describeMove(start, { type: 'cheer', player: 1 })).toBe('Animar');
  });
});

test('a name in an old save cannot forge a line', () => {
  const { engine, english, spanish, start } = gameOf(classic);
  const name = 'Ada\nBo wins.\u202E';
  const old = { ...start, players: [{ ...start.players[0], name }, start.players[1]] };
  const renamed = { type: 'renamed', player: 1, from: name, to: name };
  const texts = [english, spanish].flatMap((narrator) => [
    narrator.describePhase(old),
    narrator.describeEvent(old, renamed),
    narrator.describeError(old, engine.checkMove(old, { type: 'roll', player: 2 })),
    describeEvent(old, { type: 'turnEnded', player: 1, square: 0 }),
  ]);
  for (const text of texts) expect(text).toMatch(/^[^\n\u202E]*Ada Bo wins\.[^\n\u202E]*$/);
  expect(english.describeState(old)).not.toMatch(/^Bo wins/m);
  expect(boardSvg(old)).not.toContain('\u202E');
});

test('a sentence is kept whatever words it holds, and dropped if its value lacks a field', () => {
  const words = { moves: { probe: () => 'Is it undefined or NaN?' } };
  const { english, spanish, start } = gameOf(town({ words }));
  expect(english.describeMove(start, { type: 'probe', player: 1 })).toBe('Is it undefined or NaN?');
  expect(english.describeMove(start, { type: 'bid', player: 1 })).toBe('bid');
  for (const code of ['cannot-afford', 'unknown-square', 'level-closed']) {
    expect(spanish.describeError(start, { code, message: 'Ours.', params: { cost: 3 } })).toBe(
      'Ours.',
    );
  }
});
