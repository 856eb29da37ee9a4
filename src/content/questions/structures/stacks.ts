import { topic } from '../topic.js';

export const stacks = /* @__PURE__ */ topic('Stacks', {
  easy: [
    {
      id: 'stack-top',
      prompt:
        'You push 4, push 7, pop, push 2, push 9 and pop, starting with an empty stack. Which value is on top?',
      right: '2',
      wrong: ['4', '7', '9'],
      explanation:
        'Each pop removes the newest value, first the 7 and then the 9. That leaves the 2 above the 4.',
    },
    {
      id: 'balanced-brackets',
      prompt: 'Which of these strings has balanced, properly nested brackets?',
      right: '{[()]}()',
      wrong: ['{[(])}()', '{[()]}((', ')({[()]}'],
      explanation:
        'Push each opening bracket. Each closing one must match the top of the stack and pop it, and the stack must end empty.',
    },
    {
      id: 'remove-adjacent-pairs',
      prompt:
        'Two equal neighbouring letters are deleted from "abbaca", again and again until none are left. What string remains?',
      accepted: ['ca', '"ca"', "'ca'", 'c a', 'c, a', 'c,a'],
      explanation:
        "Push each letter, unless it equals the top, which is then popped. Deleting bb brings the two a's together, and deleting those leaves ca.",
    },
  ],
  medium: [
    {
      id: 'postfix-value',
      prompt: 'What is the value of the postfix (reverse Polish) expression "8 2 5 * 4 - - 3 *"?',
      right: '6',
      wrong: ['-18', '-6', '42'],
      explanation:
        'An operator pops its right operand first, then its left. The expression means (8 - (2 × 5 - 4)) × 3.',
    },
    {
      id: 'next-greater-values',
      prompt:
        'For each value of [4, 1, 2, 6, 3, 5], find the first larger value to its right, or -1 if there is none. What is the result?',
      right: '[6, 2, 6, -1, 5, -1]',
      wrong: ['[6, 6, 6, -1, 5, -1]', '[5, 2, 3, -1, 5, -1]', '[-1, 2, 6, -1, 5, -1]'],
      explanation:
        'Keep a stack of the values still waiting. Each new value pops, and answers, all those smaller than itself: the 6 answers both the 2 and the 4.',
    },
    {
      id: 'min-stack-design',
      prompt:
        'A stack must push, pop and report its minimum, each in constant time. What should you store?',
      right: 'With each value, the minimum at or below it',
      wrong: [
        'In one variable, the least value ever pushed',
        'In two variables, the two least values so far',
        'Beside the stack, a sorted array of its values',
      ],
      explanation:
        'When the minimum is popped, the entry below already knows the minimum of what is left. A fixed number of variables runs out, and a sorted array is slow to insert into.',
    },
  ],
  hard: [
    {
      id: 'largest-rectangle',
      prompt:
        'A histogram has bars of width one and heights [2, 4, 6, 5, 3, 1, 4]. What is the area of the largest rectangle that fits inside it?',
      value: 12,
      explanation:
        'For each bar, a stack finds the nearest lower bar on each side, which bounds its rectangle. Height 4 spans three bars, and height 3 spans four: both give 12.',
    },
    {
      id: 'impossible-pop-order',
      prompt:
        'The values [1, 2, 3, 4, 5] are pushed in that order, and pops may come at any time between or after the pushes. Which order of pops is impossible?',
      right: '[3, 5, 4, 1, 2]',
      wrong: ['[3, 2, 5, 4, 1]', '[2, 4, 3, 5, 1]', '[1, 4, 5, 3, 2]'],
      explanation:
        'If the 3 is popped first, then 1 and 2 are both still on the stack with the 2 above. So the 1 cannot come out before the 2.',
    },
    {
      id: 'two-stack-queue',
      prompt:
        'A queue pushes new values on an in-stack and pops from an out-stack. Only when the out-stack is empty does it move the whole in-stack over. Starting empty, what are the tightest bounds for n operations?',
      right: 'O(n) for the slowest one, O(n) in all',
      wrong: [
        'O(n) for the slowest one, O(n²) in all',
        'O(1) for the slowest one, O(n) in all',
        'O(log n) for the slowest one, O(n log n) in all',
      ],
      explanation:
        'One removal may move nearly n values, but each value is moved over only once in its life. The cost is O(1) an operation, amortised.',
    },
  ],
});
