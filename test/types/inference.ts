// Compiled, not run. Each line that must not compile says why.
import { createEngine, isLeft, refuse } from 'board-rules';
import { defineExtension, extendClassic, extendQuiz, speedDie } from 'board-rules/extensions';
import * as v from 'valibot';
import * as z from 'zod';

/** Compiles only if the value has exactly this type, and so is not `any`. */
declare function exactly<Wanted>(): <Given>(
  value: Given,
  ...proof: 0 extends 1 & Given ? [never] : [Wanted, Given] extends [Given, Wanted] ? [] : [never]
) => void;

const casino = defineExtension({
  name: 'casino',
  version: 1,
  options: v.strictObject({ payout: v.optional(v.number(), 2) }),
  data: {
    shape: v.strictObject({ bets: v.array(v.number()), door: v.picklist(['open', 'shut']) }),
    initial: () => ({ bets: [], door: 'open' }),
  },
  hidden: { shape: z.array(z.number()), initial: () => [], reshuffle: (cards) => cards },
  cards: {
    chip: {
      shape: z.strictObject({ worth: z.number() }),
      play: (_game, _player, { worth }) => exactly<number>()(worth),
    },
  },
  squares: {
    casino: {
      shape: v.strictObject({ stake: v.optional(v.number(), 50) }),
      land: (game, player, { stake }) => game.ask({ type: 'wager', player, stake }),
      odds: () => 'stay',
    },
    lobby: { land: (game) => game.later({ type: 'close' }) },
  },
  phases: {
    wager: {
      shape: v.strictObject({ player: v.number(), stake: v.number() }),
      answers: (_game, _phase, player) => [{ type: 'walkAway', player }],
    },
  },
  steps: { close: { play: (game) => game.emit({ type: 'closed' }) } },
  events: { closed: {}, won: { shape: v.strictObject({ prize: v.number() }) } },
  moves: {
    walkAway: { during: 'wager', play() {} },
    bet: {
      during: 'wager',
      shape: v.strictObject({ times: v.optional(v.number(), 1) }),
      check: ({ data }) => (data.door === 'shut' ? 'shut' : undefined),
      examples: (_, player) => [{ type: 'bet', player, times: 2 }],
      play(game, { player, times }, { stake }) {
        exactly<number>()(times);
        exactly<number>()(stake);
        exactly<number>()(game.options.payout);
        exactly<number[]>()(game.hidden);
        exactly<'open' | 'shut'>()(game.data.door);
        game.charge(player, 0, stake, 'bet');
        game.emit({ type: 'won', prize: 1 });
        // @ts-expect-error Its words have no such reason.
        game.grant(player, 1, 'tip');
        // @ts-expect-error The event lacks its prize.
        game.emit({ type: 'won' });
        // @ts-expect-error The phase lacks its stake.
        game.ask({ type: 'wager', player });
        // @ts-expect-error It has no such step.
        game.later({ type: 'open' });
      },
    },
    peek: {
      during: ['wager', 'debt'],
      by: 'anyone',
      check: (_, { player }) => (player > 1 ? refuse('no-peeking', 'No.') : undefined),
      play: (_game, _move, phase) => exactly<'wager' | 'debt'>()(phase.type),
    },
  },
  words: {
    reasons: { bet: 'on a bet' },
    errors: { shut: 'The casino is shut.' },
    events: { won: ({ prize }, t) => t.money(prize) },
  },
});

const mustBuy = defineExtension({
  name: 'mustBuy',
  version: 1,
  checkMove: (_, move) => (move.type === 'decline' ? refuse('must-buy', 'Buy it.') : undefined),
});

const replacing = defineExtension({
  name: 'replacing',
  version: 1,
  replaces: ['roll', 'tax', 'collect', 'buy'],
  squares: { tax: { land: (_game, _player, { tax }) => exactly<number>()(tax) } },
  cards: { collect: { play: (_game, _player, { amount }) => exactly<number>()(amount) } },
  phases: { buy: { answers: (_game, _phase, _player, replaced) => replaced().toReversed() } },
  moves: {
    roll: {
      during: ['roll', 'rentRoll'],
      play: (_, { dice }) => exactly<readonly number[] | undefined>()(dice),
    },
    haggle: { during: 'buy', play: (_game, _move, { square }) => exactly<number>()(square) },
  },
});

const vegas = extendClassic({ name: 'vegas', extensions: [casino, mustBuy, replacing] });
const { createGame, applyMove, netWorth } = createEngine([vegas]);

const game = createGame({
  variant: 'vegas',
  rules: {
    board: [{ kind: 'casino', name: 'Casino' }],
    decks: { chance: [{ type: 'chip', worth: 5 }] },
    extensions: { casino: { payout: 3 } },
  },
});
// @ts-expect-error The card lacks its worth.
createGame({ variant: 'vegas', rules: { decks: { chance: [{ type: 'chip' }] } } });
// @ts-expect-error A replaced square keeps its fields.
createGame({ variant: 'vegas', rules: { board: [{ kind: 'tax', name: 'Tax' }] } });
// @ts-expect-error The field is a number.
applyMove(game, { type: 'bet', player: 1, times: 'two' });
// @ts-expect-error It has no such move.
applyMove(game, { type: 'borrow', player: 1 });
// @ts-expect-error An extension with no data has no entry.
game.extensions.mustBuy;

exactly<number[]>()(game.extensions.casino.bets);
exactly<number>()(netWorth(game, 1));
if (game.phase.type === 'wager') exactly<number>()(game.phase.stake);
for (const event of game.events) if (event.type === 'won') exactly<number>()(event.prize);

const result = applyMove(game, { type: 'bet', player: 1 });
if (isLeft(result)) {
  const { code } = result.left;
  code === 'shut' || code === 'must-buy' || code === 'no-peeking';
  // @ts-expect-error No rule gives this code.
  code === 'must-sell';
}

// An extension can be written inside the list.
const inline = extendClassic({
  name: 'inline',
  extensions: [
    defineExtension({ name: 'count', version: 1, data: { shape: v.number(), initial: () => 0 } }),
  ],
});
exactly<number>()(createEngine([inline]).createGame({ variant: 'inline' }).extensions.count);

const wind = defineExtension({
  name: 'wind',
  version: 1,
  dice: { wind: { title: 'wind die', faces: ({ rules }) => [rules.salary, 'calm'] } },
});
const sea = createEngine([extendClassic({ name: 'sea', extensions: [speedDie, wind, casino] })]);
const voyage = sea.createGame({ variant: 'sea' });
exactly<number[]>()(voyage.extensions.casino.bets);
sea.applyMove(voyage, { type: 'roll', player: 1, dice: [1, 2], wind: 'calm' });
// @ts-expect-error This game has no such die.
applyMove(game, { type: 'roll', player: 1, dice: [1, 2], wind: 'calm' });

defineExtension({
  name: 'closed',
  version: 1,
  checkMove: () => 'closed',
  moves: { knock: { during: 'rest', check: () => 'closed', play() {} } },
  words: { errors: { closed: 'We are closed.' } },
});

const own = { name: 'own', version: 1 } as const;
// @ts-expect-error No hook has this name.
defineExtension({ name: 'own', version: 1, onLand() {} });
// @ts-expect-error Only the quiz has this hook.
defineExtension({ name: 'own', version: 1, worth: (amount: number) => amount });
// @ts-expect-error The first data must fit the shape.
defineExtension({ ...own, data: { shape: v.number(), initial: () => 'none' } });
// @ts-expect-error The game has no such phase.
defineExtension({ ...own, moves: { wave: { during: 'parade', play() {} } } });
// @ts-expect-error A move's rule has no such field.
defineExtension({ ...own, moves: { wave: { during: 'rest', play() {}, chek() {} } } });
// @ts-expect-error A bare code needs a message in `words.errors`.
defineExtension({ ...own, checkMove: (_, { player }) => (player > 1 ? 'no' : undefined) });

const wheel = defineExtension({
  name: 'wheel',
  version: 1,
  extends: 'quiz',
  data: { shape: v.number(), initial: () => 0 },
  worth: (amount, { level }, { data }) => (level === 'hard' ? amount + data : amount),
  squares: {
    wheel: {
      shape: v.strictObject({ prize: v.number() }),
      land: (game, _, { prize }) => game.ask({ type: 'spin', prize }),
    },
  },
  phases: { spin: { shape: v.strictObject({ prize: v.number() }) } },
  moves: {
    spin: {
      during: 'spin',
      play: (game, { player }, { prize }) => game.grant(player, prize, 'won'),
    },
    hint: {
      during: 'answer',
      play(game, _, { level }) {
        exactly<'easy' | 'medium' | 'hard'>()(level);
        // @ts-expect-error The quiz has no jail.
        game.sendToJail(1);
      },
    },
  },
  words: { reasons: { won: 'from the wheel' } },
});
const show = createEngine([extendQuiz({ name: 'show', extensions: [wheel] })]);
const lesson = show.createGame({
  variant: 'show',
  rules: { board: [{ kind: 'wheel', prize: 1 }] },
});
show.applyMove(lesson, { type: 'spin', player: 1 });
exactly<number>()(lesson.extensions.wheel);
exactly<number>()(show.stakesFor(lesson, 1).rent);
// @ts-expect-error Only classic has this query.
show.netWorth(lesson, 1);
// @ts-expect-error It extends classic.
extendQuiz({ name: 'show', extensions: [mustBuy] });
// @ts-expect-error It extends the quiz.
extendClassic({ name: 'town', extensions: [wheel] });
// @ts-expect-error The quiz has no cards.
defineExtension({ ...own, extends: 'quiz', cards: { joker: { play() {} } } });

// The library adds `member` to a member's move.
const hands = defineExtension({
  ...own,
  extends: 'quiz',
  moves: {
    raise: { during: 'any', by: 'member', play: (_, { member }) => exactly<string>()(member) },
  },
});
const room = createEngine([extendQuiz({ name: 'room', extensions: [hands] })]);
room.applyMove(room.createGame({ variant: 'room' }), { type: 'raise', player: 1, member: 'ada' });
// @ts-expect-error The move lacks its member.
room.applyMove(room.createGame({ variant: 'room' }), { type: 'raise', player: 1 });
defineExtension<{ name: 'own'; extends: 'quiz'; move: { type: 'raise'; member: string } }>({
  ...own,
  extends: 'quiz',
  moves: { raise: { during: 'any', by: 'member', play: (game) => game.endTurn() } },
});

// A declared type must agree with its shape.
interface Lending {
  name: 'own';
  move: { type: 'borrow'; amount: number } | { type: 'repay' };
}
const rule = { during: 'rest', play() {} } as const;
const borrow = { ...rule, shape: v.strictObject({ amount: v.number() }) };
const asText = { ...rule, shape: v.strictObject({ amount: v.string() }) };
const misnamed = { ...rule, shape: v.strictObject({ sum: v.number() }) };
defineExtension<Lending>({ ...own, moves: { borrow, repay: rule } });
defineExtension<Lending & { extends: 'quiz' }>({
  ...own,
  extends: 'quiz',
  moves: { borrow, repay: rule },
});
// @ts-expect-error The shape gives a string.
defineExtension<Lending>({ ...own, moves: { borrow: asText, repay: rule } });
// @ts-expect-error The shape has another field.
defineExtension<Lending>({ ...own, moves: { borrow: misnamed, repay: rule } });
// @ts-expect-error Without a shape, the move could have no amount.
defineExtension<Lending>({ ...own, moves: { borrow: rule, repay: rule } });
// @ts-expect-error The type has no field, and the shape needs one.
defineExtension<Lending>({ ...own, moves: { borrow, repay: borrow } });
