import type { Level, QuizToken } from 'board-rules/quiz';

export const count = (amount: number, thing: string) =>
  `${amount.toLocaleString('en')} ${thing}${amount === 1 ? '' : 's'}`;

export const percent = (share: number | null) =>
  share === null ? '–' : `${Math.round(share * 100)}%`;

export const NO_GRADE = {
  'no-turn': 'had no turn',
  'too-few-questions': 'faced too few questions',
};

/** A, B, C, for a class to call out. Numbers take over where the alphabet ends. */
export const letterOf = (at: number) => (at < 26 ? String.fromCharCode(65 + at) : `${at + 1}`);

export const TOKENS: readonly { token: QuizToken; name: string; sign: string; use: string }[] = [
  { token: 'extraTry', name: 'Extra try', sign: '↻', use: 'makes a first wrong answer free' },
  { token: 'skipLevel', name: 'Skip level', sign: '⇈', use: 'jumps to a harder question' },
  { token: 'block', name: 'Block', sign: '⊘', use: 'shuts a square to the next rival there' },
];

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];
