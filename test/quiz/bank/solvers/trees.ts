import { distinct, explore, longest, permutations, range } from './exhaust.js';

/** The search tree that inserting the keys in order builds, when `rank` says how they compare. */
function plant([key, ...rest], rank = (one) => one) {
  if (key === undefined) return null;
  const side = (sign) => rest.filter((other) => Math.sign(rank(other) - rank(key)) === sign);
  return { key, left: plant(side(-1), rank), right: plant(side(1), rank) };
}

const pathTo = (node, key) =>
  node.key === key ? [key] : [node.key, ...pathTo(key < node.key ? node.left : node.right, key)];

const postorder = (node) =>
  node ? [...postorder(node.left), ...postorder(node.right), node.key] : [];

function levelOrder(root) {
  const queue = [root];
  for (const { left, right } of queue) queue.push(...[left, right].filter(Boolean));
  return queue.map(({ key }) => key);
}

/** Binary trees. */
export const treeSolvers = {
  'search-tree-path': ({ list, numbers: [key] }) => pathTo(plant(list), key),
  'full-levels-node-count': ({ numbers: [levels] }) =>
    explore('.', (path) => (path.length < levels ? [`${path}L`, `${path}R`] : [])).length,
  'search-tree-height': ({ list }) => longest(list.map((key) => pathTo(plant(list), key))) - 1,
  'lowest-common-ancestor': ({ list, numbers }) => {
    const [one, other] = numbers.map((key) => pathTo(plant(list), key));
    return one.findLast((key) => other.includes(key));
  },
  'search-tree-postorder': ({ list }) => postorder(plant(list)),
  'rebuild-from-traversals': ({ lists: [preorder, inorder] }) =>
    levelOrder(plant(preorder, (key) => inorder.indexOf(key))),
  'count-search-trees': ({ numbers: [size] }) =>
    distinct(permutations(range(1, size)).map((keys) => JSON.stringify(plant(keys)))).length,
};
