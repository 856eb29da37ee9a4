import { topic } from '../topic.js';

export const intervals = /* @__PURE__ */ topic('Intervals', {
  easy: [
    {
      id: 'intervals-overlap',
      prompt: 'Which of these intervals overlaps [4, 8]?',
      right: '[7, 12]',
      wrong: ['[1, 3]', '[9, 11]', '[0, 2]'],
      explanation:
        'Two intervals overlap when each starts before the other ends. Here they share the stretch from 7 to 8.',
    },
    {
      id: 'interval-intersection',
      prompt: 'What is the intersection of the intervals [2, 9] and [5, 14]?',
      right: '[5, 9]',
      wrong: ['[2, 14]', '[2, 5]', '[9, 14]'],
      explanation:
        'The shared part runs from the later of the two starts to the earlier of the two ends.',
    },
    {
      id: 'attend-all-meetings',
      prompt:
        'True or false: one person can attend the whole of each of the meetings [13, 15], [9, 11] and [10, 12], given as start and end hours.',
      isTrue: false,
      explanation:
        'Put the meetings in time order and compare neighbours. The one starting at 10 begins before the one from 9 to 11 has ended.',
    },
  ],
  medium: [
    {
      id: 'merge-intervals',
      prompt:
        'What do you get by merging all the overlapping intervals among [1, 7], [9, 11], [2, 4] and [6, 8]?',
      right: '[[1, 8], [9, 11]]',
      wrong: ['[[1, 4], [6, 8], [9, 11]]', '[[1, 7], [6, 8], [9, 11]]', '[[1, 11]]'],
      explanation:
        'Sort by start, and extend the current interval to the larger of the two ends. The interval from 2 to 4 lies inside the first and must not shorten it.',
    },
    {
      id: 'meeting-rooms',
      prompt:
        'Meetings run over [1, 5], [2, 4], [4, 8], [3, 6] and [5, 9]. A room can be used again at the moment its meeting ends. How many rooms are needed?',
      value: 3,
      explanation:
        'Sweep through time, adding one at each start and taking one away at each end, with ends first on a tie. The count never passes 3.',
    },
    {
      id: 'activity-selection-rule',
      prompt:
        'You want as many non-overlapping meetings as possible. Among those that still fit, which should you always take next?',
      right: 'The one that ends first',
      wrong: [
        'The one that starts first',
        'The one that is shortest',
        'The one with fewest clashes',
      ],
      explanation:
        'The earliest end leaves the most time for the rest, so it can replace the first meeting of any best schedule. Each other rule has a counterexample.',
    },
  ],
  hard: [
    {
      id: 'fewest-stabbing-points',
      prompt:
        'What is the fewest points such that each of [1, 4], [2, 9], [4, 6], [5, 7], [7, 10], [8, 12] and [11, 13] contains at least one? An interval includes its ends.',
      value: 3,
      explanation:
        'Take the intervals in order of their ends, and put a point at the end of each one not yet hit: 4, 7 and 12. Fewer cannot do, as 1 to 4, 5 to 7 and 8 to 12 share nothing.',
    },
    {
      id: 'weighted-job-schedule',
      prompt:
        'Jobs are given as start, end and pay: [1, 3, 4], [2, 6, 9], [3, 5, 3], [5, 8, 6], [6, 9, 3] and [4, 9, 10]. One job may start just as another ends. What is the most that you can earn without overlaps?',
      right: '14',
      wrong: ['12', '13', '19'],
      explanation:
        'For each job in order of ending, either skip it or add its pay to the best total by its start. The first and last jobs pay 4 + 10; fitting in three jobs pays only 13.',
    },
    {
      id: 'covered-exactly-once',
      prompt:
        'Guards are on duty over [0, 6], [2, 4], [5, 10], [8, 13] and [15, 17]. For how many units of time is exactly one guard on duty?',
      value: 10,
      explanation:
        'Sweep the ends in order with a running count. It is one over 0 to 2, 4 to 5, 6 to 8, 10 to 13 and 15 to 17, which is 2 + 1 + 2 + 3 + 2.',
    },
  ],
});
