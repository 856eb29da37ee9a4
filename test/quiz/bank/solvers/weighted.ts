import { ascending, count, subsets, sum } from './exhaust.js';
import { connects, leaving, paths, reach, vertices } from './graph.js';

const weigh = (edges) => sum(edges.map(({ weight }) => weight));
const lightestFirst = (edges) => edges.toSorted((a, b) => a.weight - b.weight);

function distance(edges, start, goal, mostEdges = edges.length) {
  const arrives = (path) => (path.at(-1)?.to ?? start) === goal && path.length <= mostEdges;
  return Math.min(...paths(edges, start).filter(arrives).map(weigh));
}

/** The weight of every spanning tree, lightest first. */
function treeWeights(edges) {
  const all = vertices(edges);
  const spans = (some) =>
    some.length === all.length - 1 && reach(some, all[0]).length === all.length;
  return ascending(subsets(edges).filter(spans).map(weigh));
}

function prim(edges, tree) {
  const exits = tree.flatMap((one) => leaving(edges, one)).filter(({ to }) => !tree.includes(to));
  return exits.length === 0 ? tree : prim(edges, [...tree, lightestFirst(exits)[0].to]);
}

function gridCost(rows, y, x) {
  const cost = rows[y]?.[x];
  if (cost === undefined) return Number.POSITIVE_INFINITY;
  return x + y === 0 ? cost : cost + Math.min(gridCost(rows, y - 1, x), gridCost(rows, y, x - 1));
}

/** Shortest paths and Spanning trees. */
export const weightedSolvers = {
  'cheapest-route': ({ edges, named: [start, goal] }) => distance(edges, start, goal),
  'relax-an-edge': ({ numbers: [toU, toV, weight] }) => Math.min(toV, toU + weight),
  'dijkstra-settle-order': ({ edges, named: [start] }) =>
    vertices(edges).sort((a, b) => distance(edges, start, a) - distance(edges, start, b)),
  'grid-cheapest-path': ({ lists }) => gridCost(lists, lists.length - 1, lists[0].length - 1),
  'flights-with-limit': ({ edges, named: [start, goal], numbers: [flights] }) =>
    distance(edges, start, goal, flights),

  'triangle-spanning-tree': ({ edges }) => treeWeights(edges)[0],
  'union-find-connected': ({ edges, named }) => connects(edges, ...named.slice(-2)),
  'kruskal-first-rejected': ({ edges }) => {
    const { from, to } = lightestFirst(edges).find((edge, at, order) =>
      connects(order.slice(0, at), edge.from, edge.to),
    );
    return `${from}–${to}`;
  },
  'prim-vertex-order': ({ edges, named: [start] }) => prim(edges, [start]),
  'minimum-spanning-weight': ({ edges }) => treeWeights(edges)[0],
  'second-best-spanning-tree': ({ edges }) => treeWeights(edges)[1],
  'count-minimum-trees': ({ edges }) =>
    count(treeWeights(edges), (one, _, [least]) => one === least),
};
