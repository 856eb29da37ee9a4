import { distinct, explore } from './exhaust.js';

export const vertices = (edges) => distinct(edges.flatMap(({ from, to }) => [from, to])).sort();

/** The edges that can be taken from a vertex, each turned to point away from it. */
export const leaving = (edges, vertex) =>
  edges
    .flatMap((edge) => (edge.directed ? [edge] : [edge, { ...edge, from: edge.to, to: edge.from }]))
    .filter(({ from }) => from === vertex);

export const neighbours = (edges, vertex) =>
  leaving(edges, vertex)
    .map(({ to }) => to)
    .sort();

/** In breadth-first order, with the start first. */
export const reach = (edges, start) => explore(start, (vertex) => neighbours(edges, vertex));

export const connects = (edges, from, to) => reach(edges, from).includes(to);

/** Every path from a vertex that repeats none, as a list of edges. */
export const paths = (edges, start, seen = [start]) => [
  [],
  ...leaving(edges, start)
    .filter(({ to }) => !seen.includes(to))
    .flatMap((edge) => paths(edges, edge.to, [...seen, edge.to]).map((rest) => [edge, ...rest])),
];
