import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { classic, createEngine, quiz, starter, unwrap } from 'board-rules';
import { en } from 'board-rules/display';
import { junior, mega } from 'board-rules/editions';
import * as extensions from 'board-rules/extensions';
import { expect, onTestFinished, test } from 'vitest';
import { typeErrors } from '../package/compiler.js';

/** The examples in each `##` section of a guide, and the types that have a heading and a description. */
function listsIn(guide) {
  const sections = readFileSync(`docs/guides/${guide}.md`, 'utf8').split(/^## /m).slice(1);
  return sections.map((section) => {
    const sources = [...section.matchAll(/^```js\n(.*?)\n```/gms)].map(([, code]) => code);
    const entries = section.matchAll(
      /^### `(\w+)`.*\n\n(?:[^`#\n].*\n)(?:.+\n)*\n```js\n\{\s+type: '\1'/gm,
    );
    return {
      sources,
      literals: sources.map((code) => new Function(`return ${code}`)()),
      explained: [...entries].map(([, type]) => type),
    };
  });
}

const keysOf = (...tables) =>
  [...new Set(tables.flatMap((table = {}) => Object.keys(table)))].sort();
const without = (keys, table) => keys.filter((key) => !(key in table));
const { wholeClass, speedDie, ...others } = extensions;
const shipped = Object.values(others).filter((value) => value.version);
const moves = listsIn('moves');
const events = listsIn('events');
const { turnMissed, startsFirst, renamed, ...common } = en.common.events;
const { rolled: _, ...diceless } = common;
const eventsOf = (rules) => rules.map((rule) => rule.words?.events);

// A locale that lacks a move or an event does not compile, so its keys are the whole union.
test.each([
  ['classic’s moves', moves[0], keysOf(en.classic.moves, en.common.moves)],
  ['the extensions’ moves', moves[1], keysOf(...shipped.map((it) => it.moves))],
  ['the quiz’s moves', moves[2], keysOf(en.quiz.moves, en.common.moves)],
  ['the starter’s moves', moves[3], keysOf(en.starter.moves, en.common.moves)],
  ['a whole class’s moves', moves[4], without(keysOf(wholeClass.moves), quiz.moves)],
  ['the editions’ moves', moves[5], without(keysOf(junior.moves, mega.moves), classic.moves)],
  ['classic’s events', events[0], keysOf(en.classic.events, common)],
  [
    'the extensions’ events',
    events[1],
    keysOf({ turnMissed, startsFirst, renamed }, ...eventsOf(shipped)),
  ],
  ['the quiz’s events', events[2], keysOf(en.quiz.events, common)],
  ['the starter’s events', events[3], keysOf(en.starter.events, diceless)],
  ['a whole class’s events', events[4], keysOf(wholeClass.words.events)],
  [
    'the editions’ events',
    events[5],
    keysOf(...eventsOf([...junior.extensions, ...mega.extensions])),
  ],
])(
  'each of %s has a heading, a description and an example',
  (_, { literals, explained }, types) => {
    expect([...new Set(literals.map(({ type }) => type))].sort()).toEqual(types);
    expect(explained.sort()).toEqual(types);
  },
);

test('every example has the type of its game’s moves or events', () => {
  const types = [
    'B.ClassicMove',
    "(E.IncomeTaxTypes | E.HostControlsTypes)['move']",
    'B.QuizMove',
    'B.StarterMove',
    "E.WholeClassTypes['move']",
    "B.TypesOf<typeof junior | typeof mega>['move']",
    'B.ClassicEvent',
    "E.ActionEvent | (E.HighestThrowTypes | E.HostControlsTypes)['event']",
    'B.QuizEvent',
    'B.StarterEvent',
    "E.WholeClassTypes['event']",
    "B.TypesOf<typeof mega>['state']['events'][number]",
  ];
  const program = [
    "import type * as B from 'board-rules';",
    "import type { junior, mega } from 'board-rules/editions';",
    "import type * as E from 'board-rules/extensions';",
    ...[...moves, ...events].map(
      ({ sources }, at) => `export const list${at}: (${types[at]})[] = [${sources.join(',\n')}];`,
    ),
  ];
  // Inside the package, so that 'board-rules' resolves to the build as it does in an app.
  const folder = '.snippets-literals';
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/literals.ts`, program.join('\n'));
  expect(typeErrors([`${folder}/literals.ts`])).toEqual([]);
});

const club = extensions.extendClassic({
  name: 'club',
  extensions: [extensions.incomeTaxChoice, extensions.hostControls],
});
const { applyMove, checkMove, createGame } = createEngine([classic, quiz, starter, club]);

/** A game, and its state after each of some moves, which are the first player's unless they say. */
function statesOf(setup, ...played) {
  const states = [createGame({ seed: 1, ...setup })];
  for (const move of played) states.push(unwrap(applyMove(states.at(-1), { player: 1, ...move })));
  return states;
}

const arrive = (square) => ({ type: 'resolveSquare', player: 0, target: 1, square });
const roll = (dice, speedDie) => ({ type: 'roll', dice, speedDie });
const built = { owner: 1, houses: 1 };
const squares = {
  1: { owner: 2 },
  5: { owner: 1 },
  15: { owner: 1, mortgaged: true },
  37: built,
  39: built,
};
const table = (rules, player = {}, position = { squares }) => ({
  variant: 'classic',
  rules,
  position: { players: [player], ...position },
});
const speedy = table({ manualDice: true, speedDie: true }, { lapped: true });
const payOrDraw = { communityChest: [{ type: 'payOrDrawChance', amount: 10 }] };
const lesson = {
  variant: 'quiz',
  rules: { questions: [{ kind: 'open', prompt: 'Capital of Peru?' }] },
  position: { players: [{ tokens: { block: 1, extraTry: 1, skipLevel: 1 } }] },
};

test.each([
  [
    'classic',
    moves[0],
    () => [
      statesOf(table({}), { type: 'offerTrade', to: 2, give: { cash: 1 } }),
      statesOf(table({ manualDice: true }), roll([4, 6])),
      statesOf(table({}), arrive(3), { type: 'decline' }),
      statesOf(table({}, { square: 10, inJail: true, jailCards: ['chance'] })),
      statesOf(table({ decks: payOrDraw }), arrive(2)),
      statesOf(speedy, roll([2, 3], 'bus')),
      statesOf(speedy, roll([2, 2], 2)),
      statesOf(table({}, { cash: 150 }), arrive(4), { type: 'mortgage', square: 5 }),
      statesOf(table({}, { cash: 0 }, {}), arrive(4)),
    ],
  ],
  ['the extensions', moves[1], () => [statesOf({ variant: 'club' }, arrive(4))]],
  [
    'the quiz',
    moves[2],
    () => [
      statesOf(lesson, arrive(3), { type: 'attempt' }, { type: 'answer', answer: 'Lima' }),
      statesOf(lesson, { type: 'voteToEnd', player: 2 }),
    ],
  ],
  ['the starter', moves[3], () => [statesOf({ variant: 'starter' })]],
])('in %s, each move is legal at some point, just as it is written', (_, { literals }, games) => {
  const states = games().flat();
  expect(literals.filter((move) => states.every((state) => checkMove(state, move)))).toEqual([]);
});
