// Compiled, not run. Each line that must not compile says why.
import { applyMove, createGame, isLeft } from 'board-rules';
import { en, extendLocale, type Locale } from 'board-rules/display';

const game = createGame({ variant: 'classic', players: ['Ada', { name: 'Bo', meta: { id: 7 } }] });
const result = applyMove(game, { type: 'buy', player: 1 });
if (isLeft(result) && result.left.code === 'cannot-afford') {
  result.left.params.shortfall.toFixed();
  // @ts-expect-error That error names no square.
  result.left.params.square.toFixed();
}

const { goToJail: _card, ...cards } = en.classic.cards;
// @ts-expect-error A card has no words.
export const lacksCard: Locale = { ...en, classic: { ...en.classic, cards } };

const { 'no-token': _error, ...errors } = en.errors;
// @ts-expect-error An error has no words.
export const lacksError: Locale = { ...en, errors };

const { bankrupted: _event, ...events } = en.classic.events;
// @ts-expect-error An event has no words.
export const lacksEvent: Locale = { ...en, classic: { ...en.classic, events } };

extendLocale(en, {
  errors: { 'bid-too-low': ({ min }, t) => `From ${t.money(min)}.` },
  classic: { moves: { buy: ({ at, price }, t) => `${t.square(at)}: ${t.money(price)}` } },
});
// @ts-expect-error Classic has no such move.
extendLocale(en, { classic: { moves: { steal: 'Steal' } } });
