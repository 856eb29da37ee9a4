import { topic } from '../topic.js';

export const graphSearch = /* @__PURE__ */ topic('Graph search', {
  easy: [
    {
      id: 'bfs-structure',
      prompt:
        'Which data structure holds the vertices waiting to be visited in breadth-first search? Answer in one word.',
      accepted: [
        'queue',
        'a queue',
        'the queue',
        'queues',
        'FIFO',
        'FIFO queue',
        'a FIFO queue',
        'deque',
        'a deque',
        'double-ended queue',
        'first-in first-out queue',
      ],
      explanation:
        'A queue hands vertices back in the order they were found, so all near vertices are visited before any farther one.',
    },
    {
      id: 'count-components',
      prompt:
        'A graph has the vertices A to G and the edges A–B, B–C, D–E and F–G. How many connected components does it have?',
      value: 3,
      explanation:
        'Start a new search at each vertex not yet seen. The searches find A, B and C; then D and E; then F and G.',
    },
    {
      id: 'reachable-vertices',
      prompt:
        'A directed graph has the edges A→B, B→C, D→A and C→E. Which vertices can be reached from B? Select all that apply.',
      right: ['C', 'E'],
      wrong: ['A', 'D'],
      explanation:
        'Follow the arrows forwards only: B leads to C, and C to E. The edge between A and B points the wrong way.',
    },
  ],
  medium: [
    {
      id: 'bfs-order',
      prompt:
        "A graph has the edges A–B, A–C, B–E, C–D and E–F. In what order does breadth-first search from A visit the vertices, taking each one's neighbours alphabetically?",
      right: 'A, B, C, E, D, F',
      wrong: ['A, B, C, D, E, F', 'A, B, E, F, C, D', 'A, B, E, C, D, F'],
      explanation:
        "B is visited before C, so B's neighbour E is found before C's neighbour D. F is three edges away and comes last.",
    },
    {
      id: 'dfs-order',
      prompt:
        'A graph has the edges A–B, A–C, A–E, B–D, C–F and D–E. In what order does recursive depth-first search from A first visit the vertices, taking neighbours alphabetically?',
      right: 'A, B, D, E, C, F',
      wrong: ['A, B, D, C, F, E', 'A, B, C, E, D, F', 'A, E, D, B, C, F'],
      explanation:
        'The search goes as deep as it can, from B to D to E, before it backs up to A and tries C.',
    },
    {
      id: 'count-islands',
      prompt:
        'A map has the rows "11001", "10010", "00110" and "10001", from top to bottom, where a one is land. Land joins up, down, left and right, but not diagonally. How many islands are there?',
      right: '5',
      wrong: ['3', '4', '9'],
      explanation:
        'Flood fill from each land cell not yet seen. There are two islands of three cells, and three single cells in the corners.',
    },
  ],
  hard: [
    {
      id: 'edge-keeps-bipartite',
      prompt:
        'A graph has the edges A–B, B–C, C–D, D–E, B–F and F–G. Which one extra edge would leave it bipartite?',
      right: 'C–G',
      wrong: ['A–F', 'D–G', 'E–F'],
      explanation:
        'Colour the vertices alternately as you search: A, C, E and F get one colour, and B, D and G the other. An edge within one colour closes a cycle of odd length.',
    },
    {
      id: 'strong-components',
      prompt:
        'A directed graph has the edges A→B, B→C, C→A, C→D, D→E, E→D, B→F, F→E and G→F. How many strongly connected components does it have?',
      value: 4,
      explanation:
        'Vertices share a component when each can reach the other. A, B and C form one, and D and E another. F and G lie on no cycle, so each is its own.',
    },
    {
      id: 'count-bridges',
      prompt:
        'A bridge is an edge whose removal disconnects a graph. How many bridges are among A–B, B–C, C–A, C–D, D–E, E–F, F–G, G–E, G–H and F–C?',
      right: '1',
      wrong: ['2', '3', '4'],
      explanation:
        'An edge is a bridge exactly when it lies on no cycle. C–D and D–E look like bridges, but F–C closes a cycle through them. Only G–H is left.',
    },
  ],
});
