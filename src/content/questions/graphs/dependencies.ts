import { topic } from '../topic.js';

export const dependencies = /* @__PURE__ */ topic('Dependencies', {
  easy: [
    {
      id: 'first-ready-task',
      prompt:
        'An arrow X→Y means that task X must come before task Y. Given B→A, C→B and C→D, which task must come first?',
      right: 'C',
      wrong: ['A', 'B', 'D'],
      explanation:
        'Only C has no arrow pointing at it, so it is the only task that waits for nothing.',
    },
    {
      id: 'circular-prerequisites',
      prompt:
        'An arrow X→Y means that course X must come before course Y. True or false: given A→B, B→C, C→D and D→B, you can take all four courses.',
      isTrue: false,
      explanation:
        'B waits for D, which waits for C, which waits for B. No course on a cycle can ever be started.',
    },
    {
      id: 'vertex-in-degree',
      prompt:
        'A directed graph has the edges A→C, B→C, C→D, A→D, C→E and E→D. What is the in-degree of D?',
      value: 3,
      explanation:
        'The in-degree counts the arrows that point at a vertex. Here they come from A, C and E, so D has three things to wait for.',
    },
  ],
  medium: [
    {
      id: 'valid-topological-order',
      prompt: 'Which is a topological order of the graph A→C, B→C, B→D, C→E and D→E?',
      right: 'B, D, A, C, E',
      wrong: ['A, C, B, D, E', 'B, A, C, E, D', 'A, D, B, C, E'],
      explanation:
        'Every arrow must point forwards in the list. A graph can have many such orders, and D may come before A because neither leads to the other.',
    },
    {
      id: 'fewest-terms',
      prompt:
        'An arrow X→Y means that course X must be taken in an earlier term than Y. You may take any number at once. Given A→C, B→C, C→E, B→D, D→F, E→F and A→G, what is the fewest terms for all of them?',
      value: 4,
      explanation:
        'Each term, take every course that is ready: A and B; then C, D and G; then E; then F. The longest chain sets the number.',
    },
    {
      id: 'kahn-left-over',
      prompt:
        "Kahn's algorithm keeps removing any vertex with no incoming edges, along with its outgoing edges. Which vertices are left when it stops on A→B, B→C, C→D, D→C, D→E and F→E? Select all that apply.",
      right: ['C', 'D', 'E'],
      wrong: ['B', 'F'],
      explanation:
        'A, B and F are removed. C and D wait for each other, and E is left too: it is on no cycle, but it waits for D.',
    },
  ],
  hard: [
    {
      id: 'count-topological-orders',
      prompt: 'How many topological orders does the graph A→B, B→C, A→D, D→E, C→F and E→F have?',
      value: 6,
      explanation:
        'A is first and F is last. Between them, the chains B, C and D, E interleave freely: choose which two of the four places go to B and C.',
    },
    {
      id: 'critical-path-time',
      prompt:
        'Tasks A to F take [3, 2, 4, 6, 2, 1] days, in that order. An arrow X→Y means that X must end before Y starts, and tasks may run at once. Given A→C, B→C, B→D, C→E, D→F and E→F, in how few days can all be done?',
      right: '10',
      wrong: ['6', '9', '18'],
      explanation:
        'In topological order, start each task when its last prerequisite ends. The critical path is A, C, E, F, with 3 + 4 + 2 + 1 days; the longest task is not on it.',
    },
    {
      id: 'dfs-topological-order',
      prompt:
        'Depth-first search runs over the whole of a directed acyclic graph, starting from its vertices in any order. Which listing of the vertices is always a topological order?',
      right: 'By finishing time, latest first',
      wrong: [
        'By finishing time, earliest first',
        'By discovery time, earliest first',
        'By discovery time, latest first',
      ],
      explanation:
        'For each edge X→Y, Y finishes before X does: either the search enters Y while X is still open, or Y was done already. Discovery times give no such promise.',
    },
  ],
});
