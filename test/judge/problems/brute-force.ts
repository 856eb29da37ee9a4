// Each problem's answer by its definition, with no thought for speed and nothing of the solutions.
const range = (n, from = 0) => Array.from({ length: n }, (_, at) => from + at);
const sum = (list) => list.reduce((a, b) => a + b, 0);
const max = (list) => list.toSorted((a, b) => Number(b - a))[0] ?? 0;
const min = (list) => list.toSorted((a, b) => a - b)[0] ?? -1;
const ascending = (list) => list.toSorted((a, b) => a - b);
const count = (list, item) => [...list].filter((other) => other === item).length;
const column = (rows, at) => rows.map((row) => row[at]);
const spans = (n) => range(n).flatMap((i) => range(n - i, i).map((j) => [i, j]));
const indexPairs = (n) => spans(n).filter(([i, j]) => i < j);
const pairs = (list) => indexPairs(list.length).map(([i, j]) => [list[i], list[j]]);
const slices = (list) => spans(list.length).map(([i, j]) => list.slice(i, j + 1));
const subsets = (list) =>
  range(2 ** list.length).map((mask) => [...list].filter((_, at) => mask & (1 << at)));
const orders = (list) =>
  list.length < 2
    ? [list]
    : list.flatMap((first, at) => orders(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));
const firstFrom = (from, holds) => {
  let at = from;
  while (!holds(at)) at++;
  return at;
};
const overlap = ([a, b]) => a[0] < b[1] && b[0] < a[1];

/** Every path without a repeated node from `start`, as its last node, its cost and its nodes. */
const paths = (edges, start, nodes = [start], cost = 0) => [
  { end: start, cost, nodes },
  ...edges
    .filter(([a, b]) => a === start && !nodes.includes(b))
    .flatMap(([, b, price = 1]) => paths(edges, b, [...nodes, b], cost + price)),
];
const cheapest = (found, goal) =>
  min(found.filter(({ end }) => end === goal).map(({ cost }) => cost));
const bothWays = (edges) =>
  edges.flatMap(([a, b, cost]) => [
    [a, b, cost],
    [b, a, cost],
  ]);
const edgesOf = (links) => links.flatMap((targets, a) => targets.map((b) => [a, b]));

/** Relaxes every edge once for each node. */
function spread(values, edges, step) {
  for (const _ of values)
    for (const [a, b] of bothWays(edges)) values[b] = Math.min(values[b], values[a] + step);
  return values;
}
const parts = (n, edges) => new Set(spread(range(n), edges, 0)).size;
const cellsOf = (grid) => grid.flatMap((row, r) => [...row].map((cell, c) => ({ cell, r, c })));
const sideBySide = (cells) =>
  indexPairs(cells.length).filter(
    ([i, j]) => Math.abs(cells[i].r - cells[j].r) + Math.abs(cells[i].c - cells[j].c) === 1,
  );
const networks = (n, offers) =>
  subsets(offers).filter((some) => some.length === n - 1 && parts(n, some) === 1);
const costOf = (network) => sum(column(network, 2));
const hasLoop = (rules) => rules.some(([a, b]) => paths(rules, b).some(({ end }) => end === a));

const follow = (links, node, steps) =>
  node === -1 || steps === 0 ? [] : [node, ...follow(links, links[node], steps - 1)];
const nodesOf = (tree) => (tree ? [...nodesOf(tree[1]), tree, ...nodesOf(tree[2])] : []);
const branches = (tree) =>
  nodesOf(tree).flatMap((node) =>
    node
      .slice(1)
      .filter(Boolean)
      .map((child) => [node, child]),
  );

const loads = (parcels, trips) =>
  trips === 1 || parcels.length === 1
    ? [sum(parcels)]
    : range(parcels.length - 1, 1).flatMap((cut) =>
        loads(parcels.slice(cut), trips - 1).map((rest) =>
          Math.max(rest, sum(parcels.slice(0, cut))),
        ),
      );
const mergeCost = (piles) =>
  piles.length < 2
    ? 0
    : min(
        indexPairs(piles.length).map(
          ([i, j]) =>
            piles[i] + piles[j] + mergeCost(piles.toSpliced(j, 1).with(i, piles[i] + piles[j])),
        ),
      );
const coinCounts = ([coin, ...others], due) =>
  coin === undefined
    ? due === 0
      ? [0]
      : []
    : range(Math.floor(due / coin) + 1).flatMap((n) =>
        coinCounts(others, due - n * coin).map((rest) => n + rest),
      );
const isBalanced = (text) =>
  /\(\)|\[]|{}/.test(text) ? isBalanced(text.replace(/\(\)|\[]|{}/, '')) : text === '';

export const BRUTE_FORCE = {
  firstRepeat: (values) => values.find((value, at) => values.indexOf(value) < at) ?? -1,
  countPairs: (values, target) => count(pairs(values).map(sum), target),
  longestRun: (values) =>
    max(values.map((first) => firstFrom(first, (n) => !values.includes(n)) - first)),
  insertPosition: (values, target) => values.filter((value) => value < target).length,
  slowestPace: (books, days) =>
    firstFrom(1, (pace) => sum(books.map((pages) => Math.ceil(pages / pace))) <= days),
  smallestVan: (parcels, trips) => min(loads(parcels, trips)),
  smallestGap: (values) => min(pairs(values).map(([a, b]) => Math.abs(a - b))),
  largestNumber: (values) => `${max(orders(values).map((order) => BigInt(order.join(''))))}`,
  countInversions: (values) => pairs(values).filter(([a, b]) => a > b).length,
  mergeSorted: (first, second) => ascending([...first, ...second]),
  largestBanner: (poles) =>
    max(indexPairs(poles.length).map(([i, j]) => (j - i) * Math.min(poles[i], poles[j]))),
  puddles: (heights) =>
    sum(
      heights.map(
        (height, at) => Math.min(max(heights.slice(0, at + 1)), max(heights.slice(at))) - height,
      ),
    ),
  bestWindow: (values, k) =>
    max(
      slices(values)
        .filter(({ length }) => length === k)
        .map(sum),
    ),
  longestDistinct: (text) =>
    max(
      slices(text)
        .filter((part) => !/(.).*\1/.test(part))
        .map(({ length }) => length),
    ),
  shortestCover: (text, letters) =>
    min(
      slices(text)
        .filter((part) => [...letters].every((it) => count(part, it) >= count(letters, it)))
        .map(({ length }) => length),
    ),
  runningTotals: (values) => values.map((_, at) => sum(values.slice(0, at + 1))),
  bestStretch: (values) => max(slices(values).map(sum)),
  countDivisible: (values, k) => slices(values).filter((part) => sum(part) % k === 0).length,
  hasClash: (lessons) => pairs(lessons).some(overlap),
  busyTimes(bookings) {
    const busy = (time) => bookings.some(([start, end]) => start < time && time < end);
    const starts = range(max(bookings.flat())).filter(
      (time) => busy(time + 0.5) && !busy(time - 0.5),
    );
    return starts.map((start) => [start, firstFrom(start, (time) => !busy(time + 0.5))]);
  },
  bestBookings: (offers) =>
    max(
      subsets(offers)
        .filter((some) => !pairs(some).some(overlap))
        .map(costOf),
    ),

  isBalanced,
  daysUntilWarmer: (days) =>
    days.map((today, at) => days.slice(at + 1).findIndex((later) => later > today) + 1),
  largestPoster: (heights) => max(slices(heights).map((part) => part.length * min(part))),
  walkList: (links, head) => follow(links, head, links.length),
  loopStart(links, head) {
    const walk = follow(links, head, 2 * links.length);
    return walk.find((node) => count(walk, node) > 1) ?? -1;
  },
  reverseGroups(links, head, k) {
    const before = follow(links, head, links.length);
    const whole = before.length - (before.length % k);
    const after = before.map((node, at) =>
      at < whole ? before[at - (at % k) + k - 1 - (at % k)] : node,
    );
    return links.map((_, node) => after[after.indexOf(node) + 1] ?? -1);
  },
  kthLargest: (values, k) => ascending(values).at(-k),
  mergeCost,
  runningMedians: (values) =>
    values.map((_, at) => {
      const seen = ascending(values.slice(0, at + 1));
      return (seen[Math.floor(at / 2)] + seen[Math.ceil(at / 2)]) / 2;
    }),
  treeHeight: (tree) =>
    tree ? max(paths(branches(tree), tree).map(({ nodes }) => nodes.length)) : 0,
  isSearchTree: (tree) => pairs(column(nodesOf(tree), 0)).every(([a, b]) => a < b),
  bestPath: (tree) =>
    max(
      nodesOf(tree)
        .flatMap((node) => paths(bothWays(branches(tree)), node))
        .map(({ nodes }) => sum(column(nodes, 0))),
    ),

  reachable: (links, start) =>
    ascending([...new Set(paths(edgesOf(links), start).map(({ end }) => end))]),
  countLakes(grid) {
    const water = cellsOf(grid).filter(({ cell }) => cell === '~');
    return parts(water.length, sideBySide(water));
  },
  escapeSteps(maze) {
    const cells = cellsOf(maze);
    const steps = cells.map((broken) => {
      const open = cells.filter((it) => it.cell === '.' || it === broken);
      return spread(
        open.map((_, at) => (at ? Infinity : 0)),
        sideBySide(open),
        1,
      ).at(-1);
    });
    return min(steps.filter(Number.isFinite));
  },
  fewestHops: (links, start, goal) => cheapest(paths(edgesOf(links), start), goal),
  quickestRoute: (n, roads) => cheapest(paths(bothWays(roads), 0), n - 1),
  cheapestTrip: (n, flights, most) =>
    cheapest(
      paths(flights, 0).filter(({ nodes }) => nodes.length <= most + 1),
      n - 1,
    ),
  cablesNeeded: (n, cables) => parts(n, cables) - 1,
  cheapestNetwork: (n, offers) => min(networks(n, offers).map(costOf)),
  essentialOffers(n, offers) {
    const all = networks(n, offers);
    const best = all.filter((network) => costOf(network) === min(all.map(costOf)));
    return range(offers.length).filter((at) =>
      best.every((network) => network.includes(offers[at])),
    );
  },
  readyTasks: (n, rules) => range(n).filter((task) => rules.every(([, after]) => after !== task)),
  canFinish: (_, rules) => !hasLoop(rules),
  projectTime: (days, rules) =>
    hasLoop(rules)
      ? -1
      : max(
          days
            .flatMap((_, task) => paths(rules, task))
            .map(({ nodes }) => sum(nodes.map((task) => days[task]))),
        ),

  mostItems: (prices, budget) =>
    max(
      subsets(prices)
        .filter((some) => sum(some) <= budget)
        .map(({ length }) => length),
    ),
  fewestCoins: (coins, amount) => min(coinCounts(coins, amount)),
  bestLoad: (items, limit) =>
    max(
      subsets(items)
        .filter((some) => sum(column(some, 0)) <= limit)
        .map((some) => sum(column(some, 1))),
    ),
  isSubsequence: (word, text) => subsets(text).some((some) => some.join('') === word),
  longestRising: (values) =>
    max(
      subsets(values)
        .filter((some) => some.every((value, at) => at === 0 || some[at - 1] < value))
        .map(({ length }) => length),
    ),
  /** Tries every way to line up letters of the two words. The rest are deleted or inserted. */
  editDistance: (first, second) =>
    min(
      subsets(first).flatMap((a) =>
        subsets(second)
          .filter((b) => b.length === a.length)
          .map(
            (b) =>
              first.length +
              second.length -
              2 * a.length +
              a.filter((letter, at) => letter !== b[at]).length,
          ),
      ),
    ),
  fillBlanks: (pattern) =>
    range(2 ** pattern.length)
      .map((n) => n.toString(2).padStart(pattern.length, '0'))
      .filter((text) => text.match(pattern.replaceAll('?', '.'))),
  waysToPay: (coins, amount) => [
    ...new Map(
      subsets(ascending(coins))
        .filter((some) => sum(some) === amount)
        .map((some) => [`${some}`, some]),
    ).values(),
  ],
  countQueens: (board) =>
    orders(range(board.length)).filter(
      (columns) =>
        columns.every((c, r) => board[r][c] === '.') &&
        indexPairs(board.length).every(([i, j]) => Math.abs(columns[i] - columns[j]) !== j - i),
    ).length,

  countOnes: (n) => count(n.toString(2), '1'),
  twoLoners: (values) => ascending(values.filter((value) => count(values, value) === 1)),
  largestXor: (values) => max(pairs(values).map(([a, b]) => a ^ b)),
  largestTile: (width, height) =>
    range(width, 1).findLast((side) => width % side === 0 && height % side === 0),
  countPrimes: (n) =>
    range(n + 1).filter((p) => p > 1 && firstFrom(2, (d) => p % d === 0) === p).length,
  /** Multiplies until a remainder comes round again, and reads the answer off the cycle. */
  powerMod(base, exponent, modulus) {
    const seen = new Map();
    let power = 1 % modulus;
    for (; !seen.has(power); power = (power * base) % modulus) seen.set(power, seen.size);
    const start = seen.get(power);
    return [...seen.keys()][
      exponent < start ? exponent : start + ((exponent - start) % (seen.size - start))
    ];
  },
};
