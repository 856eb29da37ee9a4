import { classic, defineVariant, quiz } from 'board-rules';
import { describe, expect, it } from 'vitest';
import { failureOf } from './broken.js';

/** A built-in game with something more done after one of its moves. */
function after(variant, type, act) {
  const rule = variant.moves[type];
  function play(game, move, table) {
    rule.play(game, move, table);
    act(game, table, move);
  }
  return defineVariant({ ...variant, moves: { ...variant.moves, [type]: { ...rule, play } } });
}

function gift(game, table, { player }, amount) {
  game.players[player - 1].cash += amount;
  table.emit({ type: 'paid', from: 0, to: player, amount, reason: 'mortgage', square: null });
}

const browns = { squares: { 1: { owner: 1 }, 3: { owner: 1 } } };
const setups = { classic: [{ position: browns, rules: { houses: 3 } }], quiz: [{}] };

const openQuestion = ({ hidden }) => hidden.cards[hidden.asked].question;

describe('each invariant of a built-in game can fail', () => {
  it.each([
    ['cash is whole and never below zero', after(classic, 'roll', (...on) => gift(...on, 0.5))],
    ['dealing makes no money', after(classic, 'mortgage', (...on) => gift(...on, 1))],
    ['cards are conserved', after(classic, 'roll', (game) => game.hidden.decks.chance.pop())],
    [
      'cards are conserved',
      after(classic, 'roll', (game) => game.players[0].jailCards.push('chance')),
    ],
    [
      'houses and hotels are conserved',
      after(classic, 'roll', (game) => Object.assign(game.squares[1], { houses: 4 })),
    ],
    [
      'deeds and buildings change as the events say',
      after(classic, 'roll', (game) => Object.assign(game.squares[39], { owner: 2 })),
    ],
    ['the counts follow the squares', after(classic, 'build', (game) => game.housesBuilt--)],
    ['the counts follow the squares', after(classic, 'buy', (game) => game.deedChanges--)],
    [
      'the counts follow the squares',
      after(classic, 'mortgage', (game, _, { player }) => game.players[player - 1].estateChanges--),
    ],
    [
      'the counts follow the squares',
      after(classic, 'buy', (game, table, { player: to }) => {
        if (game.squares[39].owner !== 0) return;
        game.squares[39].owner = to;
        table.emit({ type: 'deedTransferred', from: 0, to, square: 39 });
      }),
    ],
    [
      'keys stay secret',
      after(quiz, 'attempt', (game) => Object.assign(game.phase.question, { correct: [0] })),
    ],
    [
      'keys stay secret',
      after(quiz, 'attempt', (game, table) =>
        table.emit({ type: 'keyRevealed', question: { options: [], ...openQuestion(game) } }),
      ),
    ],
    ['questions are conserved', after(quiz, 'attempt', (game) => game.hidden.piles[1][0].push(0))],
    [
      'questions are conserved',
      after(quiz, 'attempt', (game) => Object.assign(openQuestion(game), { prompt: '?' })),
    ],
    [
      'tokens change as the events say',
      after(quiz, 'roll', (game) => game.players[0].tokens.block++),
    ],
  ])('%s', (name, variant) => {
    const failure = failureOf(variant, { setups: setups[variant.name], auditEvery: 1000 });
    expect(failure?.counterexample.check).toBe(name);
  });
});
