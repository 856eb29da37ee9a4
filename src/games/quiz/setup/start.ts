import type { Draft } from 'immer';
import { memoize } from '../../../core/engine/lookup.js';
import { randomInt, shuffle } from '../../../core/kit/random.js';
import type { Player } from '../../../core/model/state.js';
import type { Start } from '../../../core/model/variant.js';
import { FORMAT } from '../../../core/rules/stored.js';
import { NOBODY } from '../model/context.js';
import type { Question } from '../model/question.js';
import type { QuizParsedRules, QuizRules } from '../model/rules.js';
import type {
  QuizHidden,
  QuizPlayer,
  QuizPosition,
  QuizSquare,
  QuizState,
  QuizTypes,
} from '../model/types.js';
import { planOf, type Stock } from './plan.js';

/** One object for all games of a setup, so that they share what is cached for their rules. */
const withoutBank = /* @__PURE__ */ memoize(
  ({ questions: _, ...rules }: QuizParsedRules): QuizRules => Object.freeze(rules),
);

/** Floyd's sampling, whose cost does not depend on the size of the stock. */
function draw({ questions, drawn }: Stock, random: number[]): Question[] {
  const picks = new Set<number>();
  for (let last = questions.length - drawn; last < questions.length; last++) {
    const pick = randomInt(random, last + 1);
    picks.add(picks.has(pick) ? last : pick);
  }
  return shuffle(random, [...picks]).map((pick) => questions[pick]);
}

function deal({ rules, players, hidden: { random } }: Start<QuizTypes>): QuizHidden {
  const numbers = new Map<Question, number>();
  const piles = rules.board.map((): number[][] => []);
  for (const { squares, stocks } of planOf(rules)) {
    for (const stock of stocks) {
      const hand = draw(stock, random).map((question) => {
        const card = numbers.get(question) ?? numbers.size;
        numbers.set(question, card);
        return card;
      });
      for (const [seat, square] of squares.entries()) {
        piles[square].push(stock.shares[seat].map((at) => hand[at]));
      }
    }
  }
  const none = () => players.map(() => 0);
  const cards = [...numbers.keys()].map((question) => ({
    question,
    askedAt: 0,
    right: none(),
    wrong: none(),
  }));
  return { random, cards, piles, asked: 0, answer: null };
}

function seat(player: Player, rules: QuizRules, position: QuizPosition): QuizPlayer {
  const { round = 1, current = 1, players = [] } = position;
  const given = players[player.id - 1] ?? {};
  const turns = round - (player.id < current ? 0 : 1);
  const record = { turns, questions: 0, right: 0, earned: 0, possible: 0 };
  const { square = 0, score = rules.startingScore, disqualified = false } = given;
  const tokens = { extraTry: 0, skipLevel: 0, block: 0, ...given.tokens };
  return { ...player, square, score, disqualified, tokens, votedToEnd: false, record };
}

function layOut(rules: QuizParsedRules, position: QuizPosition): QuizSquare[] {
  const topics = rules.board.map((): string | null => null);
  for (const { squares, title } of planOf(rules)) for (const at of squares) topics[at] = title;
  return topics.map((topic, at) => {
    const given = position.squares?.[at] ?? {};
    const { owner = NOBODY, solved = owner === NOBODY ? 0 : 1, blockedBy = NOBODY } = given;
    return { owner, solved, blockedBy, topic };
  });
}

export function setup(start: Start<QuizTypes>, position: QuizPosition = {}): QuizState {
  const { rules } = start;
  return {
    ...start,
    family: 'quiz',
    format: FORMAT,
    agenda: [],
    rules: withoutBank(rules),
    players: start.players.map((player) => seat(player, rules, position)),
    squares: layOut(rules, position),
    current: position.current ?? start.current,
    round: position.round ?? start.round,
    phase: { type: 'roll' },
    hidden: deal(start),
  };
}

/** A pile's order decides only between cards never asked, which is what players cannot know. */
export function reshuffle({ hidden }: Draft<QuizState>): void {
  for (const pile of hidden.piles.flat()) {
    pile.sort((a, b) => a - b);
    shuffle(hidden.random, pile);
  }
}
