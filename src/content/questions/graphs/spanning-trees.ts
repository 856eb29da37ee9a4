import { topic } from '../topic.js';

export const spanningTrees = /* @__PURE__ */ topic('Spanning trees', {
  easy: [
    {
      id: 'spanning-tree-edge-count',
      prompt:
        'A connected graph has 8 vertices and 13 edges. How many edges does a spanning tree of it have?',
      right: '7',
      wrong: ['8', '12', '13'],
      explanation:
        'Start with every vertex apart. Each tree edge joins two pieces into one, so n vertices need n - 1 edges.',
    },
    {
      id: 'triangle-spanning-tree',
      prompt:
        'Cables can be laid at these costs: A–B (3), B–C (5) and A–C (4). What is the least total cost of connecting all three sites?',
      value: 7,
      explanation: 'Two cables are enough, so leave out the dearest: 3 + 4.',
    },
    {
      id: 'union-find-connected',
      prompt:
        'Each of A to E starts in a set of its own. A union-find structure then joins A–B, C–D and B–D. True or false: A and C are now in the same set.',
      isTrue: true,
      explanation:
        'A union joins two whole sets. Joining B with D merges the set of A and B with the set of C and D.',
    },
  ],
  medium: [
    {
      id: 'kruskal-first-rejected',
      prompt:
        "Kruskal's algorithm runs on A–B (1), C–D (2), B–C (3), A–D (5), A–C (4), D–E (6) and B–E (7). Which edge does it reject first?",
      right: 'A–C',
      wrong: ['A–D', 'B–C', 'B–E'],
      explanation:
        'It takes edges from lightest to heaviest, unless their ends are already connected. A and C are connected through B by the time that weight 4 comes up.',
    },
    {
      id: 'prim-vertex-order',
      prompt:
        "Prim's algorithm starts from A on A–B (3), A–C (4), B–D (2), D–E (5), C–E (1) and B–C (6). In what order do the vertices join the tree?",
      right: 'A, B, D, C, E',
      wrong: ['A, B, C, D, E', 'A, B, D, E, C', 'A, C, E, B, D'],
      explanation:
        'It always takes the lightest edge leaving the whole tree so far: weights 3, 2, 4 and 1. The lightest edge of all must wait until the tree touches it.',
    },
    {
      id: 'minimum-spanning-weight',
      prompt:
        'What is the total weight of a minimum spanning tree of A–B (2), A–C (3), B–C (4), B–D (7), C–D (6), D–E (1) and C–E (8)?',
      value: 12,
      explanation:
        'Take the edges of weight 1, 2 and 3, skip the 4 because it closes a cycle, and join the two pieces with the 6.',
    },
  ],
  hard: [
    {
      id: 'second-best-spanning-tree',
      prompt:
        'A graph has the edges A–B (1), B–C (2), C–D (6), D–E (3), A–C (5), B–D (8) and C–E (10). What is the total weight of its second-lightest spanning tree?',
      value: 14,
      explanation:
        'The lightest weighs 12. Add one unused edge and drop the heaviest other edge on the cycle that it makes. Swapping 8 for 6 adds only 2, while swapping 5 for 2 adds 3.',
    },
    {
      id: 'count-minimum-trees',
      prompt:
        'How many different minimum spanning trees does the graph A–B (1), B–C (1), A–C (1), C–D (2), B–D (2), D–E (3) and A–E (4) have?',
      value: 6,
      explanation:
        'Any two of the three edges of weight 1 will do, and either edge of weight 2 then attaches D. The choices are independent, so there are 3 × 2.',
    },
    {
      id: 'minimum-tree-facts',
      prompt:
        'A connected graph has at least three vertices, no loops or parallel edges, and distinct weights. What must be true of its minimum spanning tree? Select all that apply.',
      right: [
        'It contains the lightest edge at each vertex',
        'It omits the heaviest edge of each cycle',
      ],
      wrong: [
        'It omits the heaviest edge of the graph',
        'It contains the lightest edge of each cycle',
      ],
      explanation:
        "The lightest edge across any cut is in, and the heaviest on any cycle is out. The graph's heaviest edge may be the only way to a vertex, and a cycle's lightest edge may be the heaviest of another cycle.",
    },
  ],
});
