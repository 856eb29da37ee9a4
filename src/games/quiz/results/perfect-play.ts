import { memoize } from '../../../core/engine/lookup.js';
import { LEVELS } from '../model/levels.js';
import { sumOf } from '../model/lists.js';
import type { QuizRules } from '../model/rules.js';

/** The chances that a square has had 0, 1 and 2 visits. With more, it is solved to hard. */
type Visits = readonly number[];

const NO_VISITS: Visits = [1, 0, 0];
const NEGLIGIBLE = 1e-12;

/** The chance that one turn takes a player so many squares on, round the board. */
function stridesOf({ dice, board }: QuizRules): number[] {
  const faces = Array.from({ length: dice.sides }, (_, at) => at + 1);
  let strides = board.map((_, stride) => Number(stride === 0));
  for (let die = 0; die < dice.count; die++) {
    const before = strides;
    const chanceOf = (stride: number) => before.at(stride % board.length) ?? 0;
    strides = board.map((_, to) => sumOf(faces, (face) => chanceOf(to - face)) / dice.sides);
  }
  return strides;
}

/** One player's visits to each square. The ring looks the same from wherever a first turn ends. */
function visitsOfOne(rules: QuizRules, rounds: number): Visits[] {
  const { board } = rules;
  const strides = [...stridesOf(rules).entries()].filter(([, chance]) => chance > 0);
  let visits = board.map(() => NO_VISITS);
  for (let round = 0; round < rounds; round++) {
    const later = visits;
    visits = board.map((_, square) =>
      NO_VISITS.map((_, count) =>
        sumOf(strides, ([stride, chance]) => {
          const ahead = (square - stride + board.length) % board.length;
          return chance * (later[ahead][ahead === 0 ? count - 1 : count] ?? 0);
        }),
      ),
    );
    // Further rounds change nothing once every square that can be reached is sure to be solved.
    if (visits.every((chances, square) => isSteady(chances, later[square]))) break;
  }
  return visits;
}

const isSteady = (now: Visits, before: Visits) =>
  now.every((chance, count) => Math.abs(chance - before[count]) < NEGLIGIBLE);

function together(a: Visits, b: Visits): Visits {
  return [a[0] * b[0], a[0] * b[1] + a[1] * b[0], a[0] * b[2] + a[1] * b[1] + a[2] * b[0]];
}

/** A square's nth level is solved once it has had n visits. */
function pointsWon(visits: Visits, { worth }: QuizRules): number {
  let reached = 1;
  return sumOf([...LEVELS.entries()], ([count, level]) => {
    reached -= visits[count];
    return reached * worth[level];
  });
}

/** Kept for each set of rules, as every player of every game asks for one. */
const gainsUnder = /* @__PURE__ */ memoize((_: QuizRules) => new Map<string, number>());

export function perfectGain(rules: QuizRules, players: number, rounds: number): number {
  const [gains, key] = [gainsUnder(rules), `${players} ${rounds}`];
  const gain = gains.get(key) ?? expectedGain(rules, players, rounds);
  gains.set(key, gain);
  return gain;
}

/**
 * What each player can expect to gain if every answer is right. Rent and steals cancel out over the
 * table, tokens are left out, and Start pays at its long-run rate.
 */
function expectedGain(rules: QuizRules, players: number, rounds: number): number {
  const { board, startBonus, dice } = rules;
  const questionSquares = visitsOfOne(rules, rounds).filter((_, at) => board[at] === 'question');
  const won = sumOf(questionSquares, (visits) =>
    pointsWon(Array.from({ length: players }, () => visits).reduce(together), rules),
  );
  const reach = startBonus.onPassing ? (dice.count * (dice.sides + 1)) / 2 : 1;
  return won / players + (rounds * reach * startBonus.points) / board.length;
}
