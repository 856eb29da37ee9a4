import { readPrompt } from '../read-prompt.js';
import { count, distinct, explore, longest, permutations, subsets, sum } from './exhaust.js';
import { connects, neighbours, paths, reach, vertices } from './graph.js';

// Two vertices reach the same set exactly when each reaches the other.
const componentCount = (edges) =>
  distinct(vertices(edges).map((vertex) => reach(edges, vertex).sort().join())).length;

const isBipartite = (edges) =>
  subsets(vertices(edges)).some((side) =>
    edges.every(({ from, to }) => side.includes(from) !== side.includes(to)),
  );

const topologicalOrders = (edges) =>
  permutations(vertices(edges)).filter((order) =>
    edges.every(({ from, to }) => order.indexOf(from) < order.indexOf(to)),
  );

/** The vertices along every path. */
const chains = (edges) =>
  vertices(edges).flatMap((start) =>
    paths(edges, start).map((path) => [start, ...path.map(({ to }) => to)]),
  );

function depthFirst(edges, vertex, order = []) {
  order.push(vertex);
  for (const next of neighbours(edges, vertex)) {
    if (!order.includes(next)) depthFirst(edges, next, order);
  }
  return order;
}

function kahnLeftOver(edges, left = vertices(edges)) {
  const waiting = left.filter((one) => edges.some((e) => e.to === one && left.includes(e.from)));
  return waiting.length === left.length ? left : kahnLeftOver(edges, waiting);
}

/** Graph search and Dependencies. */
export const graphSolvers = {
  'count-components': ({ edges }) => componentCount(edges),
  'reachable-vertices':
    ({ edges, named: [start] }) =>
    (option) =>
      connects(edges, start, option),
  'bfs-order': ({ edges, named: [start] }) => reach(edges, start),
  'dfs-order': ({ edges, named: [start] }) => depthFirst(edges, start),
  'count-islands': ({ words: rows }) => {
    const land = rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === '1' ? [[x, y]] : [])));
    const beside = ([x, y]) => land.filter(([u, v]) => Math.abs(x - u) + Math.abs(y - v) === 1);
    return distinct(land.map((cell) => explore(cell, beside).sort().join())).length;
  },
  'edge-keeps-bipartite':
    ({ edges }) =>
    (option) =>
      isBipartite([...edges, ...readPrompt(option).edges]),
  'strong-components': ({ edges }) => componentCount(edges),
  'count-bridges': ({ edges }) =>
    count(edges, ({ from, to }, at) => !connects(edges.toSpliced(at, 1), from, to)),

  'first-ready-task':
    ({ edges }) =>
    (option) =>
      topologicalOrders(edges).every(([first]) => first === option),
  'circular-prerequisites': ({ edges }) => topologicalOrders(edges).length > 0,
  'vertex-in-degree': ({ edges, named: [vertex] }) => count(edges, ({ to }) => to === vertex),
  'valid-topological-order':
    ({ edges }) =>
    (option) =>
      topologicalOrders(edges).some((order) => order.join(', ') === option),
  'fewest-terms': ({ edges }) => longest(chains(edges)),
  'kahn-left-over':
    ({ edges }) =>
    (option) =>
      kahnLeftOver(edges).includes(option),
  'count-topological-orders': ({ edges }) => topologicalOrders(edges).length,
  'critical-path-time': ({ edges, list }) => {
    const days = (task) => list[vertices(edges).indexOf(task)];
    return Math.max(...chains(edges).map((tasks) => sum(tasks.map(days))));
  },
};
