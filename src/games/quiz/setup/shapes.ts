import * as v from 'valibot';
import { bySquare, wholeNumber } from '../../../core/model/shape.js';
import { commonFields, playerFields } from '../../../core/storage/saves.js';
import { LEVELS } from '../model/levels.js';
import { answerShape } from '../play/attempts.js';
import { codeShape, mediaShape, questionShape } from './parse-question.js';

// biome-ignore format: a name on each line would hide the shapes
export const SAVED_RULES = [
  'board', 'maxPlayers', 'startingScore', 'dice', 'manualDice', 'worth', 'penaltyRate', 'rentRate',
  'stealRate', 'startBonus', 'maxRounds', 'judge', 'shuffleOptions', 'handSize', 'grades',
];

const count = () => wholeNumber();

const scoreShape = () => v.pipe(v.number(), v.finite());

const tokensShape = () => v.strictObject({ extraTry: count(), skipLevel: count(), block: count() });

const squareFields = () => ({
  owner: wholeNumber(),
  solved: wholeNumber(0, LEVELS.length),
  blockedBy: wholeNumber(),
});

export function positionShape() {
  const player = v.strictObject({
    score: scoreShape(),
    square: wholeNumber(),
    disqualified: v.boolean(),
    tokens: v.partial(tokensShape()),
  });
  return v.partial(
    v.strictObject({
      current: wholeNumber(),
      round: wholeNumber(1),
      players: v.array(v.partial(player)),
      squares: bySquare(v.partial(v.strictObject(squareFields()))),
    }),
  );
}

function phaseShape() {
  const attempt = {
    square: wholeNumber(),
    level: v.picklist(LEVELS),
    question: v.strictObject({
      kind: v.string(),
      topic: v.nullable(v.string()),
      prompt: v.string(),
      format: v.optional(v.literal('markdown')),
      media: v.optional(mediaShape()),
      options: v.array(v.string()),
      items: v.optional(v.array(v.string())),
      caseSensitive: v.optional(v.literal(true)),
      code: v.optional(codeShape(0)),
    }),
    extraTry: v.boolean(),
    retry: v.boolean(),
  };
  return v.variant('type', [
    v.strictObject({ type: v.picklist(['roll', 'over']) }),
    v.strictObject({ type: v.literal('choose'), square: wholeNumber() }),
    v.strictObject({ type: v.literal('answer'), ...attempt }),
    v.strictObject({ type: v.literal('verdict'), ...attempt, id: wholeNumber(1) }),
  ]);
}

export function stateShape() {
  const counts = v.array(count());
  const player = v.strictObject({
    ...playerFields(),
    score: scoreShape(),
    disqualified: v.boolean(),
    tokens: tokensShape(),
    votedToEnd: v.boolean(),
    missedTurns: v.optional(count()),
  });
  const card = v.strictObject({
    question: questionShape(),
    askedAt: wholeNumber(),
    right: counts,
    wrong: counts,
  });
  const reason = v.picklist(['board-cleared', 'vote', 'nobody-left', 'max-rounds', 'host']);
  return v.strictObject({
    ...commonFields(),
    players: v.array(player),
    squares: v.array(v.strictObject({ ...squareFields(), topic: v.nullable(v.string()) })),
    phase: phaseShape(),
    outcome: v.nullable(v.object({ reason })),
    hidden: v.strictObject({
      random: v.unknown(),
      cards: v.array(card),
      piles: v.array(v.array(counts)),
      asked: wholeNumber(),
      answer: v.nullable(answerShape()),
      revision: v.optional(v.literal(2)),
    }),
  });
}
