/**
 * Your own rules for classic and for the quiz, and some rules that are ready made.
 *
 * @module board-rules/extensions
 */

export type { AnyExtension, ExtensionTypes } from '../core/extending/declared.js';
export { refuse } from '../core/model/errors.js';
export type { ActionEvent } from '../core/model/events.js';
export type { ExtensionErrorCode } from '../core/rules/faults.js';
export type { Member } from '../core/rules/members.js';
export { type ExtendOptions, extendClassic } from '../games/classic/extending/extend.js';
export type {
  ExtendedRules,
  ExtendedState,
  ExtendedTypes,
  ExtendedView,
} from '../games/classic/extending/extended.js';
export type {
  ClassicExtensionFields,
  Extension,
  Game,
  GameReader,
} from '../games/classic/extending/extension.js';
export type {
  Asset,
  ClassicRule,
  Item,
  ItemTransfer,
  Purchase,
  RentVisit,
  Throw,
} from '../games/classic/model/game.js';
export { speedDie } from '../games/classic/optional/speed-die/index.js';
export { type ExtendQuizOptions, extendQuiz } from '../games/quiz/extending/extend.js';
export type {
  ExtendedQuizState,
  ExtendedQuizTypes,
  ExtendedQuizView,
} from '../games/quiz/extending/extended.js';
export type {
  ExtendedQuizGame,
  ExtendedQuizReader,
  QuizExtension,
  QuizExtensionFields,
} from '../games/quiz/extending/extension.js';
export { defineExtension } from './define.js';
export * from './rules/highest-throw.js';
export * from './rules/host-controls.js';
export { type IncomeTaxPhase, type IncomeTaxTypes, incomeTaxChoice } from './rules/income-tax.js';
export * from './rules/teams.js';
export * from './rules/time-limit.js';
export { type MemberAnswer, type WholeClassTypes, wholeClass } from './rules/whole-class/index.js';
