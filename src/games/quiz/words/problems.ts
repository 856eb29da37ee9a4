import type { Problem } from '../../../core/model/errors.js';

/** What can be wrong with one field in the quiz. Each text follows the field's path in a sentence. */
const PROBLEMS = {
  // The rules and the questions
  blank: 'must not be blank',
  repeats: 'must all be different',
  'json-too-long': 'must be at most {limit} characters as JSON',
  'start-misplaced': 'must have "start" first, and only there',
  'no-question-square': 'must have a question square',
  'scale-order': 'must run from the highest score down',
  'no-questions': 'must hold at least one question',
  'same-ids': 'must each have an id of their own',
  'questions-too-long':
    'are too long for a game to be saved: shorten them, or lower rules.handSize',
  'not-an-identifier': 'must be ASCII letters, digits and underscores, with no digit first',
  'argument-count': 'must each have one argument for each parameter',
  'option-twice': 'must not name an option twice',
  'not-option-indexes': 'must hold indexes of options, counted from 0',
  'bad-address': 'must be an https: address or a relative name',
  'same-left-texts': 'must all have different left-hand texts',
  'range-order': 'must have the smaller number first',
  'mixed-parts': 'must hold only lists or only texts',
  'too-few-edges': 'has too few edges to connect its nodes',
  'needs-one-field': 'must have one of the fields {fields}',
  'generates-too-much': 'must make at most {limit} values',
  'needs-expected': 'must have a solution, or an expected result in each test',

  // Answers and reports
  'not-an-option': 'must be the text of one of the options',
  'not-options': 'must be a list of the texts of one or more options, each once',
  'not-matches': 'must be a list with the text of one option for each item, in order',
  'not-a-numeric-answer': 'must be a number, such as 1500 or -2.5',
  'blank-answer': 'must be text that is not blank',
  'not-quiz-states': 'must be whole quiz states',

  // Positions and saves
  'negative-score': 'is below zero for a player still in',
  'vote-of-player-out': 'is the vote of a player who is out',
  'corner-in-play': 'is a corner, which is never owned, solved or blocked',
  'out-of-game': 'is out of the game',
  'owned-unsolved': 'must be at least 1 on an owned square',
  'not-playing': 'is not a player who is still in',
  'finished-blocked': 'must be 0 on a finished square',
  'not-a-card': 'is not a card',
  'pile-count': 'must be {count} piles of cards',
  'tally-count': 'must have a tally for each player',
  'in-future': 'is in the future',
  'not-the-waiting-answer': 'must be the answer that waits for a verdict',
  closed: 'is closed',
  'wrong-question': 'is not the question that this square drew',
  'already-used': 'is already used',
  'wrong-winners': 'must be those with the highest score',
  'not-the-open-square': 'must be an open square that the player stands on',
  'ends-game': 'would have ended the game',
  'not-in-state': 'is no part of a state',
};

export type QuizProblemCode = keyof typeof PROBLEMS;

export const quizProblem = (code: QuizProblemCode): Problem => ({ code, text: PROBLEMS[code] });
