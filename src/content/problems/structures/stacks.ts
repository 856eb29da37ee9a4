import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const stacks = /* @__PURE__ */ topic('Stacks', {
  easy: {
    name: 'isBalanced',
    parameters: ['text'],
    prompt:
      'text holds only the brackets ( ) [ ] { }. Return whether every bracket is closed by one of its own kind, with the pairs properly nested.',
    explanation:
      'Deleting adjacent pairs until none are left takes O(n²) time. Push each opening bracket on a stack, and match each closing one with the top. The stack must end empty: O(n).',
    shown: [
      [['([]){}'], true],
      [['([)]'], false],
    ],
    hidden: [
      [[''], true],
      [['(('], false],
      [[')('], false],
      [['{]'], false],
      [['[]]'], false],
      [['[{{}}]({}())(){}'], true],
      [['{[]{}()}{()}{{}}'], true],
      [['[([]{{}})]{[()]}'], true],
    ],
  },
  medium: {
    name: 'daysUntilWarmer',
    parameters: ['temperatures'],
    prompt:
      'For each day of the list, find how many days later the first strictly warmer day comes, or 0 if none does. Return these numbers as a list. The list has up to 50,000 days.',
    explanation:
      'Looking ahead from each day takes O(n²) time. Keep a stack of the days that still wait. A warmer day settles those on top, and each day is pushed and popped once: O(n).',
    shown: [
      [[[12, 10, 11, 15]], [3, 1, 1, 0]],
      [[[9, 8]], [0, 0]],
    ],
    hidden: [
      [[[]], []],
      [[[5, 5, 5, 6]], [3, 2, 1, 0]],
      [[[-3, -1, 0]], [1, 1, 0]],
      [[[15, 15, 17, 18, 10, 7, 12, 16, 7, 8, 13, 16]], [2, 1, 1, 0, 2, 1, 1, 0, 1, 1, 1, 0]],
      [[[5, 5, 7, 17, 11, 8, 6, 12, 10, 12, 10, 18]], [2, 1, 1, 8, 3, 2, 1, 4, 1, 2, 1, 0]],
      [[[5, 7, 9, 9, 13, 13, 6, 16, 12, 10, 6, 15]], [1, 1, 2, 1, 3, 2, 1, 0, 3, 2, 1, 0]],
      [[[17, 12, 11, 8, 13, 5, 16, 7, 17, 8, 16, 12]], [0, 3, 2, 1, 2, 1, 2, 1, 0, 1, 0, 0]],
      [[[18, 10, 8, 10, 15, 15, 5, 15, 18, 13, 12, 5]], [0, 3, 1, 1, 4, 3, 1, 1, 0, 0, 0, 0]],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ join: [{ list: 49999, of: { int: [18, 21] } }, [30]] }] },
      ],
      solution: {
        javascript: `
function daysUntilWarmer(days) {
  const waits = days.map(() => 0);
  for (let day = days.length - 2; day >= 0; day--) {
    let next = day + 1;
    while (days[next] <= days[day] && waits[next] > 0) next += waits[next];
    if (days[next] > days[day]) waits[day] = next - day;
  }
  return waits;
}`,
        python: `
def daysUntilWarmer(days):
    waits = [0] * len(days)
    for day in range(len(days) - 2, -1, -1):
        later = day + 1
        while days[later] <= days[day] and waits[later] > 0:
            later += waits[later]
        if days[later] > days[day]:
            waits[day] = later - day
    return waits`,
      },
    },
  },
  hard: {
    name: 'largestPoster',
    parameters: ['heights'],
    prompt:
      'A fence is made of boards one unit wide, side by side, with the given heights. Return the area of the largest upright rectangle that fits on the fence. The fence has up to 40,000 boards.',
    explanation:
      'Trying every pair of ends takes O(n²) time. Keep a stack of boards of rising height. When a lower board pops one, both ends of the popped board’s widest rectangle are known: O(n).',
    shown: [
      [[[2, 4, 5, 1]], 8],
      [[[3, 3, 3]], 9],
    ],
    hidden: [
      [[[]], 0],
      [[[1, 2, 3, 4, 5]], 9],
      [[[4, 0, 4]], 4],
      [[[3, 2, 3]], 6],
      [[[4, 3, 3, 9, 7, 6, 11, 4, 9, 11, 3, 4, 12, 5, 11, 3]], 48],
      [[[6, 10, 9, 7, 6, 8, 1, 4, 8, 6, 7, 4, 10, 11, 11, 3]], 36],
      [[[12, 3, 11, 12, 1, 2, 5, 12, 7, 5, 8, 3, 9, 12, 9, 3]], 30],
      [[[9, 8, 4, 8, 9, 8, 3, 7, 6, 4, 6, 1, 11, 3, 7, 1]], 33],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ list: 40_000, of: { int: [0, 50], step: 1 } }], expected: 400399862 },
      ],
    },
  },
});
