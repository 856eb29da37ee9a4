import { runs } from './exhaust.js';

const operators = { '*': (a, b) => a * b, '-': (a, b) => a - b };
const link = (values) => values.reduceRight((next, value) => ({ value, next }), null);
const unlink = (node) => (node ? [node.value, ...unlink(node.next)] : []);
const advance = (node, steps) => (steps === 0 ? node : advance(node.next, steps - 1));

function cancel(text, pattern) {
  const shorter = text.replace(pattern, '');
  return shorter === text ? text : cancel(shorter, pattern);
}

function canPop(pushes, pops) {
  const stack = [];
  for (const value of pushes) {
    stack.push(value);
    for (; stack.length > 0 && stack.at(-1) === pops[0]; pops.shift()) stack.pop();
  }
  return stack.length === 0;
}

/** Stacks and Linked lists. */
export const linkedSolvers = {
  'stack-top': ({ text }) => {
    const stack = [];
    for (const [, value] of text.matchAll(/push (\d+)|pop/g)) {
      if (value) stack.push(Number(value));
      else stack.pop();
    }
    return stack.at(-1);
  },
  'balanced-brackets': () => (option) => cancel(option, /\(\)|\[\]|\{\}/) === '',
  'remove-adjacent-pairs': ({ word }) => cancel(word, /(.)\1/),
  'postfix-value': ({ word }) => {
    const stack = [];
    for (const token of word.split(' ')) {
      stack.push(token in operators ? operators[token](...stack.splice(-2)) : Number(token));
    }
    return stack.pop();
  },
  'next-greater-values': ({ list }) =>
    list.map((value, at) => list.slice(at).find((later) => later > value) ?? -1),
  'largest-rectangle': ({ list }) =>
    Math.max(...runs(list).map((run) => run.length * Math.min(...run))),
  'impossible-pop-order':
    ({ list }) =>
    (option) =>
      !canPop(list, JSON.parse(option)),

  'list-middle': ({ list }) => {
    let slow = link(list);
    for (let fast = slow; fast.next; fast = fast.next.next) slow = slow.next;
    return slow.value;
  },
  'list-skip-node': ({ list, numbers: [value] }) => {
    const head = link(list);
    const p = advance(head, list.indexOf(value));
    p.next = p.next.next;
    return unlink(head);
  },
  'list-reverse-step': () => (option) => {
    const step = new Function(
      'prev',
      'cur',
      `const nxt = cur.next; ${option}; return [prev, cur];`,
    );
    const [first, second, third] = [0, 1, 2].map((at) => ({ value: at, next: null }));
    second.next = third;
    const [prev, cur] = step(first, second);
    return prev === second && second.next === first && cur === third;
  },
  'list-gap-pointers': ({ list, numbers: [gap] }) => {
    let trailing = link(list);
    for (let lead = advance(trailing, gap); lead; lead = lead.next) trailing = trailing.next;
    return trailing.value;
  },
  'lru-eviction': ({ list, numbers: [capacity] }) => {
    let cache = [];
    return list.flatMap((key) => {
      cache = [key, ...cache.filter((other) => other !== key)];
      return cache.splice(capacity);
    });
  },
  'cycle-meeting-node': ({ numbers: [head, last, entrance] }) => {
    const next = (node) => (node === last ? entrance : node + 1);
    let slow = next(head);
    for (let fast = next(slow); fast !== slow; fast = next(next(fast))) slow = next(slow);
    return slow;
  },
};
