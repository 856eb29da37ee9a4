import { extendClassic } from 'board-rules/extensions';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { subway } from '../../examples/our-town/subway.js';
import { tableFor, tableWith, thrownBy } from './table.js';

const play = () => {};

test.each([
  [
    'a card of classic’s',
    [{ cards: { repairs: { play } } }],
    'Both classic and the rule0 extension have cards.repairs.',
  ],
  ['a square of classic’s', [{ squares: { tax: { land: play } } }], 'squares.tax'],
  ['a phase of the Speed Die’s', [{ phases: { bus: { awaiting: play } } }], 'phases.bus'],
  ['a phase called rest', [{ phases: { rest: { awaiting: play } } }], 'phases.rest'],
  ['a move of classic’s', [{ moves: { buy: { during: 'any', play } } }], 'moves.buy'],
  ['an event of classic’s', [{ words: { events: { paid: play } } }], 'events.paid'],
  [
    'each other’s card',
    [{ cards: { swap: { play } } }, { cards: { swap: { play } } }],
    'Both the rule0 extension and the rule1 extension have cards.swap.',
  ],
  ['one name', [{ name: 'twin' }, { name: 'twin' }], 'the name twin'],
])('extensions that have %s are refused', (_, extensions, message) => {
  expect(thrownBy(() => tableWith(...extensions))).toMatchObject({
    code: 'clashing-extensions',
    message: expect.stringContaining(message),
  });
});

test.each([
  [{ version: 0 }, 'version'],
  [{ onLand: play }, 'onLand'],
  [{ cards: { swap: {} } }, 'cards.swap.play'],
  [{ options: { payout: 2 } }, 'options'],
  [{ moves: { bet: { during: 'nap', play } } }, 'moves.bet.during'],
])('a mistake in %j is named', (extension, field) => {
  expect(thrownBy(() => tableWith(extension))).toMatchObject({
    code: 'invalid-extension',
    path: `options.extensions.0.${field}`,
  });
});

test('an extended game cannot pass for classic', () => {
  expect(thrownBy(() => extendClassic({ name: 'classic', extensions: [] }))).toMatchObject({
    code: 'invalid-options',
    path: 'options.name',
  });
});

describe('the rules of an extended game', () => {
  const prize = {
    name: 'prize',
    version: 1,
    options: v.strictObject({ low: v.optional(v.number(), 1), high: v.optional(v.number(), 9) }),
    cards: { prize: { shape: v.strictObject({ size: v.optional(v.number(), 3) }), play } },
  };
  const { parseRules } = tableFor(
    extendClassic({
      name: 'town',
      extensions: [subway, prize],
      rules: { salary: 50, extensions: { prize: { low: 2 } } },
    }),
  );
  const boardWith = (site) => [
    { kind: 'go', name: 'GO' },
    { kind: 'subway', name: 'Tube', ...site },
  ];

  test('go over the variant’s defaults, setting by setting', () => {
    const rules = parseRules('town', {
      extensions: { prize: { high: 5 } },
      decks: { chance: [{ type: 'prize' }] },
    }).right;
    expect([rules.salary, rules.extensions.prize, rules.decks.chance]).toEqual([
      50,
      { low: 2, high: 5 },
      [{ type: 'prize', size: 3 }],
    ]);
    expect(parseRules('town', rules).right).toEqual(rules);
  });

  test.each([
    [{ board: boardWith({ to: 0 }) }, 'rules.board.1.fare is missing. That square is "Tube".'],
    [
      { board: boardWith({ to: 2, fare: 1 }) },
      'rules.board.1 leads off the board. That square is "Tube".',
    ],
    [
      { decks: { chance: [{ type: 'prize', sise: 1 }] } },
      'rules.decks.chance.0.sise is not a known field.',
    ],
    [
      { extensions: { prize: { low: 'x' } } },
      'rules.extensions.prize.low must be number, not "x".',
    ],
    [{ extensions: { casino: {} } }, 'rules.extensions.casino is not a known field.'],
  ])('%j is refused', (rules, message) => {
    expect(parseRules('town', rules).left).toMatchObject({ code: 'invalid-rules', message });
  });
});
