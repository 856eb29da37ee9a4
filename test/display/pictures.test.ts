import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { createEngine, createGame, stakesFor, viewFor } from 'board-rules';
import { boardSvg, en, extendLocale, groupColour, playerColour } from 'board-rules/display';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ourTown } from '../../examples/our-town/town.js';

const within = (node) =>
  node.children
    .filter((child) => child instanceof XmlElement)
    .flatMap((child) => [child, ...within(child)]);
const named = (node, name) => within(node).filter((child) => child.name === name);
const textsOf = (node) => named(node, 'text').map(({ text }) => text);

/** The parser throws on anything that is not well-formed. */
function picture(view, options?) {
  const { root } = parseXml(boardSvg(view, options));
  const squares = within(root).filter(({ attributes }) => 'data-square' in attributes);
  return { root, squares, description: named(root, 'desc')[0].text };
}

function tokensOn(square) {
  return named(square, 'circle').map(({ parent }) => {
    const [x, y, scale] = parent.attributes.transform.match(/[\d.]+/g).map(Number);
    return { player: Number(parent.text), x, y, radius: 12 * scale };
  });
}

const boxOf = ({ attributes: { x, y, width, height } }) => ({
  left: +x,
  top: +y,
  right: +x + +width,
  bottom: +y + +height,
});
const holds = (box, { x, y, radius }) =>
  x - radius >= box.left &&
  x + radius <= box.right &&
  y - radius >= box.top &&
  y + radius <= box.bottom;
const filled = (square, fill) =>
  named(square, 'path').filter(({ attributes }) => attributes.fill === fill);

const classic = createGame({
  variant: 'classic',
  players: ['Ada', 'Bo', 'Cy', 'Dee'],
  position: {
    round: 7,
    players: [
      { square: 39, cash: 1234 },
      { square: 10, inJail: true },
      { square: 10 },
      { bankrupt: true, cash: 0 },
    ],
    squares: {
      1: { owner: 1, houses: 4 },
      3: { owner: 1, houses: 5 },
      5: { owner: 2, mortgaged: true },
    },
  },
});

const quiz = createGame({
  variant: 'quiz',
  players: ['Ada', 'Bo'],
  position: {
    players: [{ score: 1 }, { score: 0.1 + 0.2 }],
    squares: { 1: { owner: 1, solved: 2 }, 2: { blockedBy: 2 }, 3: { owner: 2, solved: 3 } },
  },
});

const starterOf = (names) =>
  createGame({
    variant: 'starter',
    rules: { board: names.map((name) => ({ name, price: 1, rent: 1 })) },
  });

describe('classic', () => {
  const { squares, description } = picture(classic);

  test('a lot shows its group, its owner, its name and its price', () => {
    expect(textsOf(squares[1]).join(' ')).toBe('A 1 Old Kent Road £60');
    const fills = named(squares[1], 'rect').map(({ attributes }) => attributes.fill);
    expect(fills).toEqual(
      expect.arrayContaining([groupColour('brown').background, playerColour(1).background]),
    );
  });

  test('a hotel takes the place of the houses', () => {
    const buildings = (square) => ['#0b6b34', '#b3121b'].map((fill) => filled(square, fill).length);
    expect([1, 3, 6].map((at) => buildings(squares[at]))).toEqual([
      [4, 0],
      [0, 1],
      [0, 0],
    ]);
  });

  test('a mortgage is written in place of the price, and a tax is written too', () => {
    expect(textsOf(squares[5]).at(-1)).toBe('Mortgaged');
    expect(textsOf(squares[4]).at(-1)).toBe('£200');
  });

  test('a prisoner is in the cell, a visitor is outside, and a bankrupt has no token', () => {
    const cell = boxOf(named(squares[10], 'rect')[1]);
    expect(tokensOn(squares[10]).map((token) => [token.player, holds(cell, token)])).toEqual([
      [2, true],
      [3, false],
    ]);
    expect(squares.flatMap(tokensOn).map(({ player }) => player)).toEqual([2, 3, 1]);
  });

  test('the text alternative tells the players and what they own', () => {
    expect(description.split(/(?<=\.) /)).toEqual([
      'Round 7.',
      'Ada: £1,234, to play, Mayfair.',
      'Bo: £1,500, in jail.',
      'Cy: £1,500, Jail / Just Visiting.',
      'Dee: £0, out.',
      'Old Kent Road: £60, owned by Ada, 4 houses.',
      'Whitechapel Road: £60, owned by Ada, a hotel.',
      "King's Cross Station: Mortgaged, owned by Bo.",
    ]);
  });

  test('a finished game names its winner, and nobody is to play', () => {
    const over = { ...classic, outcome: { reason: 'host', winners: [3] } };
    expect(picture(over).description).toMatch(
      /^Game over\. Ada: £1,234, Mayfair\..*Cy: £1,500, winner/,
    );
  });

  test('an extension’s kind of square is drawn by its name', () => {
    const town = picture(createEngine([ourTown]).createGame({ variant: 'ourTown' }));
    expect(textsOf(town.squares[2]).join(' ')).toBe('South Subway');
    expect(textsOf(town.squares[39])).toContain('£400');
  });
});

describe('the other games', () => {
  test('the quiz shows open levels, closed levels and blocks', () => {
    const { squares, description } = picture(quiz);
    expect([1, 2, 3].map((at) => textsOf(squares[at]).at(-1))).toEqual([
      'Hard',
      'Easy',
      'Finished',
    ]);
    expect([1, 2, 3].map((at) => filled(squares[at], 'none').length)).toEqual([1, 3, 0]);
    expect(textsOf(squares[2])).toContain('×2');
    expect(description).toMatch(/Ada: 1 point,.*Bo: 0\.3 points,.*Easy, blocked by Bo\./);
  });

  test('the quiz’s squares have the names that the game gives them', () => {
    const names = picture(quiz).squares.map(
      (square) => named(square, 'title')[0].text.split(/[:.]/)[0],
    );
    expect(names).toEqual(quiz.squares.map((_, at) => stakesFor(quiz, at).name));
  });

  test('the starter’s Go has no price, as it is never bought', () => {
    const { squares } = picture(createGame({ variant: 'starter' }));
    expect(textsOf(squares[0])).toEqual(['Go', '1', '2']);
    expect(textsOf(squares[3]).at(-1)).toBe('$200');
  });

  test.each(['mine', 'quiz', 'starter', 'classic'])(
    'a user’s game named %s needs only a GameView',
    (variant) => {
      const players = [{ id: 1, name: 'Ada', square: 1, cash: 777 }];
      const view = { variant, rules: {}, players, current: 1, round: 2, outcome: null };
      expect(picture({ ...view, squares: [{ owner: 1 }, { owner: 0 }] }).description).toBe(
        'Round 2. Ada: to play, Square 1. Square 0: owned by Ada.',
      );
      expect(textsOf(picture({ ...view, squares: [] }).root)).toEqual([
        'Round 2',
        '1',
        'Ada',
        'to play',
      ]);
    },
  );
});

describe('geometry', () => {
  test.each([1, 2, 3, 4, 5, 7, 23, 40, 500])(
    '%i squares lie in the picture, and none on another',
    (size) => {
      const { root, squares } = picture(starterOf(Array(size).fill('Lane')));
      const [x, y, width, height] = root.attributes.viewBox.split(' ').map(Number);
      const boxes = squares.map((square) => boxOf(named(square, 'rect')[0]));
      const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes).toHaveLength(size);
      expect(
        boxes.filter(
          (a) => a.left < x || a.top < y || a.right > x + width || a.bottom > y + height,
        ),
      ).toEqual([]);
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    },
  );

  test.each([
    ['classic', 12, 0],
    ['classic', 12, 11],
    ['quiz', 100, 1],
  ])('in %s, %i tokens fit on square %i', (variant, players, square) => {
    const position = { players: Array(players).fill({ square }) };
    const drawn = picture(
      createGame({ variant, players, rules: { maxPlayers: players }, position }),
    ).squares[square];
    const tokens = tokensOn(drawn);
    const touch = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius;
    expect(tokens.filter((token) => holds(boxOf(named(drawn, 'rect')[0]), token))).toHaveLength(
      players,
    );
    expect(tokens.filter((a) => tokens.some((b) => touch(a, b)))).toEqual([]);
  });
});

describe('users’ text', () => {
  test('markup stays text, wherever it goes', () => {
    const markup = '"><script>&amp;]]><!--';
    const street = {
      kind: 'street',
      name: markup,
      group: markup,
      price: 1,
      houseCost: 1,
      rent: [1, 2, 3, 4, 5, 6],
    };
    const board = classic.rules.board.with(1, street).with(3, street);
    const view = { ...classic, rules: { ...classic.rules, board, currency: '<b>' } };
    const players = classic.players.map((player) => ({ ...player, name: markup }));
    const { root, description } = picture(
      { ...view, players },
      { locale: extendLocale(en, { board: { title: markup } }) },
    );
    const elements = (node) => new Set(within(node).map(({ name }) => name));
    expect(elements(root)).toEqual(elements(picture(classic).root));
    expect(description).toContain(`${markup}: <b>1, owned by ${markup}`);
  });

  test('any name gives well-formed XML', () => {
    const unit = fc.oneof(
      fc.integer({ min: 0, max: 0xffff }),
      fc.constantFrom(0, 38, 60, 0xd800, 0xffff),
    );
    const name = fc
      .array(unit, { minLength: 1, maxLength: 100 })
      .map((units) => String.fromCharCode(...units));
    fc.assert(fc.property(name, (text) => picture(starterOf([text, text])).squares.length === 2));
  });

  test.each(['e\u0301', '👩‍👩‍👧', '🇪🇸', '東'])(
    'a long run of %s is broken between characters',
    (character) => {
      const name = character.repeat(Math.floor(100 / character.length));
      const lines = textsOf(picture(starterOf(['Go', name])).squares[1]).slice(0, -1);
      expect(lines.length).toBeGreaterThan(1);
      expect(lines.join('|').replaceAll(character, '')).toMatch(/^\|+…?$/);
    },
  );

  test('a name that is cut short is whole in its tooltip', () => {
    const name = 'Wide '.repeat(20).trim();
    const [square] = picture(starterOf([name, 'Lane'])).squares;
    expect(textsOf(square).join()).toContain('…');
    expect(named(square, 'title')[0].text).toBe(`${name}.`);
  });
});

test.each([classic, quiz])('the secrets of $variant are never read', (game) => {
  const guarded = Object.defineProperty({ ...game }, 'hidden', { get: () => expect.unreachable() });
  expect(boardSvg(guarded)).toBe(boardSvg(viewFor(game, 'spectator')));
});

describe('options', () => {
  test('every word and amount can be replaced', () => {
    const blank = (word) => {
      if (typeof word === 'object')
        return Object.fromEntries(Object.entries(word).map(([key, value]) => [key, blank(value)]));
      return typeof word === 'function' ? () => '文' : '文';
    };
    const words = {
      ...blank(en.board),
      sentence: (subject, facts) => [subject, ...facts].join('。'),
    };
    const money = (amount) => `${amount}円`;
    const locale = extendLocale(en, {
      board: words,
      classic: { money },
      quiz: { money, square: () => '文' },
    });
    const players = (game) => game.players.map((player) => ({ ...player, name: '名' }));
    const board = classic.rules.board.map((site) => ({ ...site, name: '名' }));
    const squares = quiz.squares.map((square) => ({ ...square, topic: null }));
    for (const view of [
      { ...classic, players: players(classic), rules: { ...classic.rules, board } },
      { ...quiz, players: players(quiz), squares },
    ]) {
      const { text } = picture(view, { locale }).root;
      expect(text).toContain(view.variant === 'quiz' ? '1円' : '1234円');
      expect(text).not.toMatch(/[a-z£]/);
    }
  });

  test('the auto theme is the light one, with the dark one in its styles', () => {
    const auto = boardSvg(classic, { theme: 'auto' });
    const felt = (theme) => named(picture(classic, { theme }).root, 'rect')[0].attributes.fill;
    expect(felt('light')).not.toBe(felt('dark'));
    expect(auto).toContain(`fill:light-dark(${felt('light')},${felt('dark')})`);
    expect(auto.replace(/ style="[^"]*"/g, '')).toBe(boardSvg(classic));
    expect(auto).not.toMatch(/<style| id=| class=/);
  });

  test.each([
    [{ theme: 'sepia' }, 'options.theme'],
    [{ them: 'dark' }, 'options.them'],
    [{ locale: 'es' }, 'options.locale'],
    [{ locale: { tag: 'es' } }, 'options.locale.common'],
    [null, 'options'],
  ])('%j is refused', (options, path) => {
    expect(() => boardSvg(classic, options)).toThrow(
      expect.objectContaining({ code: 'invalid-options', path }),
    );
  });
});

test('text can be read on every colour, by the contrast of WCAG AA', () => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const value = Number.parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const players = Array.from({ length: 100 }, (_, at) => playerColour(at + 1));
  const groups = [
    ...classic.rules.board.map(({ group }, at) => group ?? `own ${at}`),
    '__proto__',
    '',
  ];
  const readable = ({ background, text }) =>
    Math.abs(Math.log(luminance(background) / luminance(text))) >= Math.log(4.5);
  expect([...players, ...groups.map(groupColour)].filter((colour) => !readable(colour))).toEqual(
    [],
  );
  expect(new Set(players.map(({ background }) => background)).size).toBe(100);
});
