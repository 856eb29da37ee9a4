import { revealQuestion } from 'board-rules/quiz';
import { expect, it } from 'vitest';

const options = ['2', '4', '5'];

it.each([
  [{ kind: 'choice', options, correct: [1] }, ['4']],
  [{ kind: 'multi', options, correct: [0, 2] }, ['2', '5']],
  [{ kind: 'text', accepted: ['Lima', 'Ciudad de los Reyes'] }, ['Lima', 'Ciudad de los Reyes']],
  [{ kind: 'number', value: 7 }, ['7']],
  [{ kind: 'number', value: 3.14, tolerance: 0.01 }, ['3.14 ± 0.01']],
  [{ kind: 'open' }, []],
])('puts the key of %j in words', (key, answers) => {
  const question = { prompt: 'Which?', explanation: 'Because.', ...key };
  expect(revealQuestion(question)).toMatchObject({ answers, explanation: 'Because.' });
});
