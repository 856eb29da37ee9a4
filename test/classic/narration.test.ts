import { describeCard, describeEvent } from 'board-rules';
import { expect, test } from 'vitest';
import { coreEvents } from '../../src/core/words/english.js';
import { classicPhrases } from '../../src/games/classic/words/phrases.js';
import { ada, BROWNS, bo, CHANCE, cy, DARK_BLUES, MAYFAIR, play, start } from './table.js';

const drawing = (card, position = {}) => ({ decks: { chance: [CHANCE[card]] }, ...position });
const prisoner = (hers = {}) => ({ players: [{ inJail: true, ...hers }] });
const broke = { players: [{ cash: 0 }], deeds: [bo.owns([3])] };
const declined = [ada.rolls(1, 2), ada.declines];
const offer = ada.offers(bo, { squares: [1, 3], cash: 1000 }, { jailCards: 1 });
const traders = {
  players: [{}, { jailCards: ['chance'] }],
  deeds: [ada.owns([1]), ada.ownsMortgaged([3])],
};

/** A position, the moves, and what is told of the last of them. */
const SCENES = [
  [
    { players: [{ square: 39 }] },
    [ada.rolls(2, 3)],
    'Ada rolls 2 and 3. Ada moves to Income Tax. Ada receives £200 in salary. Ada pays the bank £200 in Income Tax.',
  ],
  [
    { rules: { speedDie: true }, players: [{ lapped: true }] },
    [ada.rolls(1, 2, 'bus')],
    'Ada rolls 1, 2 and the Bus.',
  ],
  [
    { rules: { edition: 'us' } },
    [ada.rolls(1, 2), ada.buys],
    'Ada pays the bank $60 for Baltic Avenue. Baltic Avenue goes to Ada.',
  ],
  [{}, declined, 'Ada declines Whitechapel Road. The bank auctions Whitechapel Road.'],
  [
    {},
    [...declined, ada.passes, bo.passes, cy.passes],
    'Cy passes. Nobody bids for Whitechapel Road.',
  ],
  [
    {},
    [...declined, ada.passes, bo.passes, cy.bids(9)],
    'Cy bids £9. Cy wins the auction for Whitechapel Road. Cy pays the bank £9 for Whitechapel Road. Whitechapel Road goes to Cy.',
  ],
  [
    drawing('backThree', { players: [{ square: 19 }] }),
    [ada.rolls(1, 2)],
    'Ada rolls 1 and 2. Ada moves to Chance. Ada draws from Chance: “You took a wrong turn: step back 3.” Ada moves back to Vine Street.',
  ],
  [
    drawing('utility', { deeds: [bo.owns([12])] }),
    [ada.rolls(3, 4), ada.rolls(1, 2)],
    'Ada rolls 1 and 2 for the rent. Ada pays Bo £30 in rent for Electric Company.',
  ],
  [
    { rules: { doublesToJail: 1 } },
    [ada.rolls(1, 1)],
    'Ada rolls 1 and 1. Ada is taken to Jail / Just Visiting. Ada is jailed for too many doubles.',
  ],
  [prisoner(), [ada.rolls(1, 2)], 'Ada rolls 1 and 2. Ada stays in jail.'],
  [prisoner(), [ada.paysFine], 'Ada pays the bank £50 to leave jail. Ada leaves jail on the fine.'],
  [
    prisoner({ jailCards: ['chance'] }),
    [ada.usesCard],
    'Ada gives the bank a jail card. Ada leaves jail with a card.',
  ],
  [
    { deeds: [ada.owns(BROWNS, 4)] },
    [ada.builds(1)],
    'Ada pays the bank £50 to build on Old Kent Road. Old Kent Road now has a hotel.',
  ],
  [
    { deeds: [ada.owns(BROWNS, 1)] },
    [ada.sells(1)],
    'Old Kent Road now has no houses. Ada receives £25 for selling from Old Kent Road.',
  ],
  [
    { deeds: [ada.owns(BROWNS), bo.owns(DARK_BLUES)], rules: { houses: 1 } },
    [ada.builds(1)],
    'The bank auctions a house. Ada bids £50.',
  ],
  [
    { deeds: [ada.owns([MAYFAIR])] },
    [ada.mortgages(MAYFAIR)],
    'Ada mortgages Mayfair. Ada receives £200 against Mayfair.',
  ],
  [
    { deeds: [ada.ownsMortgaged([MAYFAIR])] },
    [ada.lifts(MAYFAIR)],
    'Ada pays the bank £220 to clear Mayfair. Ada lifts the mortgage on Mayfair.',
  ],
  [traders, [offer], 'Ada offers Bo Old Kent Road, Whitechapel Road and £1,000 for 1 jail card.'],
  [
    traders,
    [offer, bo.accepts],
    'Ada’s offer is accepted. Ada pays Bo £1,000 in the trade. Old Kent Road goes to Bo. Whitechapel Road goes to Bo. Bo gives Ada a jail card. Bo pays the bank £3 in interest.',
  ],
  [
    broke,
    [ada.rolls(1, 2)],
    'Ada rolls 1 and 2. Ada moves to Whitechapel Road. Ada owes Bo £4 in rent for Whitechapel Road, and must raise it.',
  ],
  [broke, [ada.rolls(1, 2), ada.goesBankrupt], 'Ada is bankrupt to Bo. Ada’s turn ends.'],
  [
    { ...broke, seats: 2 },
    [ada.rolls(1, 2), bo.resigns],
    'Ada’s debt to Bo lapses. Bo resigns, and is bankrupt to the bank. Bo pays the bank £1,500 from the estate. Whitechapel Road goes to the bank. One player is left. Ada wins.',
  ],
  [
    { current: 3, rules: { maxRounds: 1 } },
    [cy.rolls(4, 6), cy.endsTurn],
    'Cy’s turn ends. The last round is over. Ada, Bo and Cy share the win.',
  ],
].map(([position, moves, words]) => ({ after: () => play(start(position), ...moves), words }));

test.each(SCENES)('$words', ({ after, words }) => {
  const game = after();
  expect(game.events.map((event) => describeEvent(game, event)).join(' ')).toBe(words);
});

test('those scenes have every kind of event', () => {
  const types = SCENES.flatMap(({ after }) => after().events.map(({ type }) => type));
  const onlyByExtensions = ['turnMissed', 'startsFirst', 'renamed'];
  expect(new Set([...types, ...onlyByExtensions])).toEqual(
    new Set(Object.keys({ ...coreEvents, ...classicPhrases.events })),
  );
});

test('an app replaces the phrases that it wants to', () => {
  const game = play(start(), ada.rolls(4, 6));
  const phrases = { rolled: ({ dice }) => `Les dés : ${dice.join('+')}` };
  expect(game.events.map((event) => describeEvent(game, event, phrases))).toEqual([
    'Les dés : 4+6',
    'Ada moves to Jail / Just Visiting.',
  ]);
});

test.each(['us', 'uk-1996'])(
  'each card of %s is worded with its own amounts and squares',
  (edition) => {
    const game = start({ rules: { edition } });
    const { decks, board } = game.rules;
    const cards = [...decks.chance, ...decks.communityChest];
    for (const { type, to, ...numbers } of cards) {
      const words = describeCard(game, { type, to, ...numbers });
      for (const fact of [...Object.values(numbers), board[to]?.name ?? '.'])
        expect(words).toContain(String(fact));
    }
    expect(describeCard(game, { ...cards[0], text: 'Home!' })).toBe('Home!');
  },
);
