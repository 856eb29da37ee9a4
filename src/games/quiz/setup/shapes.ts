import * as v from 'valibot';
import { bySquare, wholeNumber } from '../../../core/model/shape.js';
import type { Rulebook } from '../../../core/rules/game.js';
import { type AddedFields, stateParser } from '../../../core/rules/stored.js';
import { playerFields } from '../../../core/storage/saves.js';
import { LEVELS } from '../model/levels.js';
import { codeShape } from './code-shape.js';
import { mediaShape, QUESTION_LIMITS, questionShape } from './parse-question.js';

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

export function positionShape({ position = {} }: AddedFields) {
  const added: object = position;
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
      ...added,
    }),
  );
}

export function attemptFields() {
  return {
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
}

export function answerShape() {
  const { passage, option, options } = QUESTION_LIMITS;
  const picks = v.pipe(v.array(v.pipe(v.string(), v.maxLength(option))), v.maxLength(options));
  return v.union([v.pipe(v.string(), v.maxLength(passage)), v.number(), picks]);
}

export function stateShape(rulebook: Rulebook, added: AddedFields) {
  const counts = v.array(count());
  const record = {
    questions: count(),
    right: count(),
    earned: scoreShape(),
    possible: scoreShape(),
  };
  const player = v.strictObject({
    ...playerFields(),
    score: scoreShape(),
    disqualified: v.boolean(),
    tokens: tokensShape(),
    votedToEnd: v.boolean(),
    record: v.strictObject({ turns: count(), ...record }),
  });
  const card = v.strictObject({
    question: questionShape(),
    askedAt: wholeNumber(),
    right: counts,
    wrong: counts,
    byMembers: v.optional(v.strictObject({ right: count(), wrong: count() })),
  });
  const reason = v.picklist(['board-cleared', 'vote', 'nobody-left', 'max-rounds', 'host']);
  const fields = {
    players: v.array(player),
    squares: v.array(v.strictObject({ ...squareFields(), topic: v.nullable(v.string()) })),
    outcome: v.nullable(v.object({ reason: added.state ? v.string() : reason })),
  };
  const recordedMark = v.strictObject({
    moveNumber: count(),
    answer: v.string(),
    rightFor: counts,
  });
  const hidden = {
    cards: v.array(card),
    piles: v.array(v.array(counts)),
    asked: wholeNumber(),
    answer: v.nullable(answerShape()),
    memberRecords: v.optional(
      v.array(v.strictObject({ member: v.string(), wrong: count(), ...record })),
    ),
    recordedMarks: v.optional(v.array(recordedMark)),
  };
  return stateParser(rulebook, fields, hidden, added);
}
