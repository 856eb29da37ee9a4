import { topic } from '../topic.js';

export const shortestPaths = /* @__PURE__ */ topic('Shortest paths', {
  easy: [
    {
      id: 'cheapest-route',
      prompt:
        'Two-way roads have these lengths: A–B (2), B–D (7), A–C (4), C–D (3) and A–D (10). How long is the shortest route from A to D?',
      value: 7,
      explanation:
        'Going through C takes 4 + 3. Neither the direct road, 10, nor the route with the shortest first step, 2 + 7, is as good.',
    },
    {
      id: 'relax-an-edge',
      prompt:
        'The best known distance to U is 5, and to V is 12. You now relax an edge from U to V of weight 4. What is the best known distance to V afterwards?',
      right: '9',
      wrong: ['4', '12', '16'],
      explanation:
        'Relaxing an edge keeps the smaller of the old distance, 12, and the distance by way of the edge, 5 + 4.',
    },
    {
      id: 'unweighted-shortest-path',
      prompt:
        'Every edge of a graph has the same length. Which method always finds a shortest path between two vertices?',
      right: 'Breadth-first search',
      wrong: ['Depth-first search', 'Topological sorting', 'Following any spanning tree'],
      explanation:
        'Breadth-first search reaches everything one edge away, then two, and so on, so it first reaches each vertex by a shortest path.',
    },
  ],
  medium: [
    {
      id: 'dijkstra-settle-order',
      prompt:
        "A graph has the edges A–B (7), A–C (2), C–D (4), C–B (3), A–E (8) and D–E (1). In what order does Dijkstra's algorithm, from A, settle the vertices?",
      right: 'A, C, B, D, E',
      wrong: ['A, C, D, E, B', 'A, C, D, B, E', 'A, C, B, E, D'],
      explanation:
        'It settles vertices in order of their distance from the start: C at 2, B at 5 by way of C, D at 6, and E at 7 by way of D.',
    },
    {
      id: 'grid-cheapest-path',
      prompt:
        'A grid of costs has the rows [1, 2, 9], [4, 8, 3] and [2, 1, 1]. Moving only right or down, what is the least total from the top left to the bottom right, counting both?',
      value: 9,
      explanation:
        "Each cell's best total is its cost plus the smaller of the totals above it and to its left. The best path is 1, 4, 2, 1, 1, although its first step is the dearer one.",
    },
    {
      id: 'name-all-pairs',
      prompt:
        'Which algorithm finds the distances between all pairs of vertices with three nested loops, allowing one more vertex as a stop on the way in each outer round?',
      right: 'Floyd-Warshall',
      wrong: ['Bellman-Ford', 'Ford-Fulkerson', 'Hopcroft-Karp'],
      explanation:
        'Floyd-Warshall asks, for each vertex k and each pair, whether going through k is shorter. It takes O(V³) time.',
    },
  ],
  hard: [
    {
      id: 'flights-with-limit',
      prompt:
        'Flights cost A→B (1), B→C (1), C→D (1), D→E (1), A→C (5), B→D (4), C→E (4) and A→E (9). What is the cheapest trip from A to E with at most 3 flights?',
      right: '6',
      wrong: ['4', '7', '9'],
      explanation:
        "Run three rounds of Bellman-Ford, each reading only the last round's prices. A, B, D, E costs 6, as does A, B, C, E. The trip that costs 4 takes four flights.",
    },
    {
      id: 'reweighting-keeps-paths',
      prompt:
        'All the edge weights of a graph are positive. Which changes are sure to leave every shortest path a shortest path? Select all that apply.',
      right: ['Doubling every weight', 'Dividing every weight by ten'],
      wrong: ['Adding one to every weight', 'Squaring every weight'],
      explanation:
        'Scaling changes all path lengths alike. Adding a constant punishes paths with more edges, and squaring punishes heavy edges: 2 + 2 loses to 3, but 4 + 4 beats 9.',
    },
    {
      id: 'bellman-ford-extra-round',
      prompt:
        'On a graph of V vertices, Bellman-Ford has relaxed every edge V - 1 times, yet one more round still lowers a distance. What does that prove?',
      right: 'The source can reach a cycle of negative total weight',
      wrong: [
        'The source itself lies on a cycle of negative total weight',
        'The edges were relaxed in an unlucky order',
        'Some shortest path uses more than one negative edge',
      ],
      explanation:
        'Without such a cycle, a shortest path has at most V - 1 edges, so that many rounds are enough in any order. The cycle need not pass through the source.',
    },
  ],
});
