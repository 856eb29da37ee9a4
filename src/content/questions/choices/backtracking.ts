import { topic } from '../topic.js';

export const backtracking = /* @__PURE__ */ topic('Backtracking', {
  easy: [
    {
      id: 'count-permutations',
      prompt:
        'A backtracking search lists every ordering of 4 different books. How many orderings does it list?',
      right: '24',
      wrong: ['4', '16', '256'],
      explanation:
        'There are four choices for the first place, three for the next, then two, then one: 4 × 3 × 2 × 1.',
    },
    {
      id: 'backtracking-dead-end',
      prompt:
        'A backtracking Sudoku solver reaches a cell where no digit fits. What does it do next?',
      right: 'Undoes its latest choice and tries another',
      wrong: [
        'Clears the grid and starts from the beginning',
        'Leaves the cell empty and fills in the next',
        'Reports that the puzzle has no solution',
      ],
      explanation:
        'A dead end shows only that the choices so far cannot all stand. The solver steps back to the latest one that has another option.',
    },
    {
      id: 'queens-attack',
      prompt:
        'True or false: queens on the squares [1, 2] and [4, 5], given as row and column, attack each other on an otherwise empty chessboard.',
      isTrue: true,
      explanation:
        'They are three rows and three columns apart, so they share a diagonal. A search for n queens drops such a placing at once.',
    },
  ],
  medium: [
    {
      id: 'next-permutation',
      prompt:
        'Permutations are listed in increasing dictionary order. Which comes straight after [2, 4, 3, 1]?',
      right: '[3, 1, 2, 4]',
      wrong: ['[3, 4, 2, 1]', '[3, 2, 1, 4]', '[4, 1, 2, 3]'],
      explanation:
        'The ending 4, 3, 1 is already as large as it can be, so the 2 gives way to the next larger value, 3. The rest then start again in ascending order.',
    },
    {
      id: 'generate-parentheses',
      prompt: 'How many different balanced strings can be made from 3 pairs of round brackets?',
      value: 5,
      explanation:
        'Add an opening bracket while any remain, and a closing one only if one is open. That gives ((())), (()()), (())(), ()(()) and ()()().',
    },
    {
      id: 'combination-sum',
      prompt: 'How many subsets of [1, 2, 3, 4, 5, 6] add up to 8?',
      value: 4,
      explanation:
        'Pick values in increasing order, and abandon a branch once its sum passes 8. The subsets are 2+6, 3+5, 1+2+5 and 1+3+4.',
    },
  ],
  hard: [
    {
      id: 'subsets-with-repeats',
      prompt:
        'How many different subsets does the collection [1, 2, 2, 2, 3, 3] have, counting the empty one? Equal values cannot be told apart.',
      value: 24,
      explanation:
        'Branch on how many copies of each value to take, not on each copy: none or one 1, up to three 2s and up to two 3s give 2 × 4 × 3.',
    },
    {
      id: 'kth-permutation',
      prompt:
        'The permutations of [1, 2, 3, 4, 5] are listed in increasing dictionary order. Which is number 40, counting from 1?',
      right: '[2, 4, 3, 5, 1]',
      wrong: ['[2, 4, 5, 1, 3]', '[2, 4, 3, 1, 5]', '[2, 3, 4, 5, 1]'],
      explanation:
        'Skip whole branches by their size. Of the 39 before it, 24 start with 1; 12 start with 2, 1 or 2, 3; two start with 2, 4, 1; and one more is 2, 4, 3, 1, 5.',
    },
    {
      id: 'queens-placements',
      prompt:
        'A search solves the 4 queens puzzle row by row, trying columns from the left and placing a queen only on a safe square. How many times does it place a queen before it stops at the first solution, counting queens later taken back?',
      value: 8,
      explanation:
        'Starting in column 1 costs four placings: that queen, column 3 (a dead end), then columns 4 and 2 (another). Columns 2, 4, 1 and 3 then succeed with four more.',
    },
  ],
});
