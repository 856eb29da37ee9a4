// Compiled, never run. Each expected error fails the test if it stops being one.
import {
  applyMove,
  type ClassicView,
  checkMove,
  createGame,
  createHistory,
  isLeft,
  legalMoves,
  loadGame,
  playerOf,
  recordMove,
  undo,
  unwrap,
  viewFor,
} from 'board-rules';
import * as alone from 'board-rules/classic';

const classic = createGame({ variant: 'classic', rules: { edition: 'us' } });
const quiz = createGame({ variant: 'quiz' });

unwrap(applyMove(classic, { type: 'bid', player: 1, amount: 5 })).players[0]
  .inJail satisfies boolean;
playerOf(quiz, 1).score satisfies number;
viewFor(classic, 1) satisfies ClassicView;
undo(createHistory(classic)).present.jackpot satisfies number;
alone.applyMove(classic, legalMoves(viewFor(classic, 1), 1)[0]);

// @ts-expect-error A quiz move in a classic game.
applyMove(classic, { type: 'attempt', player: 1 });
// @ts-expect-error A classic move in a quiz.
applyMove(quiz, { type: 'buy', player: 1 });
// @ts-expect-error A quiz move on a classic view.
checkMove(viewFor(classic, 1), { type: 'giveUp', player: 1 });
// @ts-expect-error A quiz move in a classic history.
recordMove(createHistory(classic), { type: 'attempt', player: 1 });
// @ts-expect-error A bid needs an amount.
applyMove(classic, { type: 'bid', player: 1 });
// @ts-expect-error A view cannot be played on.
applyMove(viewFor(classic, 1), { type: 'roll', player: 1 });
// @ts-expect-error A classic rule in a quiz.
createGame({ variant: 'quiz', rules: { edition: 'us' } });
// @ts-expect-error A classic position in the starter.
createGame({ variant: 'starter', position: { squares: { 1: { houses: 1 } } } });
// @ts-expect-error Classic's entry point knows no quiz.
alone.createGame({ variant: 'quiz' });
// @ts-expect-error Quiz players have no cash.
playerOf(quiz, 1).cash;
// @ts-expect-error A view has no secrets.
viewFor(classic, 1).hidden;
// @ts-expect-error The actions that wait are not public.
classic.hidden.actions;
// @ts-expect-error State is deeply readonly.
classic.players[0].cash = 0;

const refused = applyMove(quiz, { type: 'roll', player: 2 });
// @ts-expect-error Error codes are closed, by game.
if (isLeft(refused) && refused.left.code === 'bid-too-low') console.log(refused);

const loaded = unwrap(loadGame('{}'));
// @ts-expect-error A loaded game must be narrowed first.
loaded.jackpot;
if (loaded.variant === 'classic') loaded.jackpot satisfies number;

for (const event of classic.events) if (event.type === 'cardDrawn') event.card satisfies number;
