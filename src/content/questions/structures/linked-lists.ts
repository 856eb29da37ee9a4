import { topic } from '../topic.js';

export const linkedLists = /* @__PURE__ */ topic('Linked lists', {
  easy: [
    {
      id: 'list-middle',
      prompt:
        'On the linked list [10, 20, 30, 40, 50], two pointers start at the head. The slow one moves one node a turn, and the fast one two. What value is the slow one at when the fast one reaches the last node?',
      right: '30',
      wrong: ['20', '40', '50'],
      explanation:
        'The slow pointer covers half the distance, so it stops at the middle. This finds the middle without counting the nodes first.',
    },
    {
      id: 'list-constant-operation',
      prompt:
        'You hold only the head of a long singly linked list. Which operation takes constant time?',
      right: 'Adding a node at the front',
      wrong: ['Adding a node at the end', 'Reading the middle value', 'Removing the last node'],
      explanation:
        'A new front node only needs to point at the old head. Everything else here means walking along the list.',
    },
    {
      id: 'list-skip-node',
      prompt:
        'In the linked list [3, 6, 9, 12], p is the node holding 6. What is the list after p.next = p.next.next?',
      right: '[3, 6, 12]',
      wrong: ['[3, 9, 12]', '[3, 6, 9]', '[3, 12]'],
      explanation: 'The node p now points past its old successor, so the 9 drops out of the list.',
    },
  ],
  medium: [
    {
      id: 'list-reverse-step',
      prompt:
        'To reverse a list, prev starts as null and cur as the head. Each step saves nxt = cur.next. Which assignments must follow, in order?',
      right: 'cur.next = prev; prev = cur; cur = nxt',
      wrong: [
        'prev = cur; cur.next = prev; cur = nxt',
        'cur = nxt; cur.next = prev; prev = cur',
        'cur.next = prev; cur = nxt; prev = cur',
      ],
      explanation:
        'Turn the link round while prev and cur still name the two nodes. Then advance prev before cur, or the node just turned is lost.',
    },
    {
      id: 'list-gap-pointers',
      prompt:
        'On the linked list [5, 8, 1, 7, 4, 9, 2], one pointer starts at the head and another 3 nodes further on. They step together until the leading one is null. What value is the trailing one at?',
      right: '4',
      wrong: ['1', '7', '9'],
      explanation:
        'The gap never changes, so the trailing pointer stops three steps before null. This finds the third node from the end in one pass.',
    },
    {
      id: 'lru-eviction',
      prompt:
        'An LRU cache holds 3 keys in a linked list, and evicts the least recently used when it needs room. It starts empty, and the keys [1, 2, 3, 1, 4, 2, 5] are used in order. Which keys are evicted, in order?',
      right: '[2, 3, 1]',
      wrong: ['[1, 2]', '[1, 2, 3]', '[2, 3, 4]'],
      explanation:
        'Using 1 again moves it to the front, so 4 evicts 2. Then 2 has to come back and evicts 3, and 5 evicts 1.',
    },
  ],
  hard: [
    {
      id: 'cycle-meeting-node',
      prompt:
        'A list has nodes numbered 1 to 8 in order, and the last links back to node 4. Two pointers start at the head; each turn, one moves a single node and the other moves two. At which node do they first end a turn together?',
      right: '6',
      wrong: ['4', '5', '8'],
      explanation:
        "They meet once the slow pointer is in the cycle and the fast one's lead is a multiple of the cycle's length, 5. That is after five turns, at node 6, not at the cycle's entrance.",
    },
    {
      id: 'list-intersection-switch',
      prompt:
        "Two singly linked lists merge and share a tail. A pointer walks each at the same speed, and on reaching the end jumps to the other list's head. Why do they meet at the first shared node, even if the lengths differ?",
      right: 'Each walks both unshared parts and the tail once',
      wrong: [
        'The pointer on the shorter list laps the other',
        'Both reach the shared tail together on their first pass',
        'Each jump halves the distance between them',
      ],
      explanation:
        'With unshared parts a and b and a tail c, one walks a + c + b nodes to get there and the other b + c + a, which is the same.',
    },
    {
      id: 'lru-needs-back-links',
      prompt:
        'An LRU cache maps each key to its node in a list. On a hit, it unlinks that same node and moves it to the front, in O(1). Why is the list doubly linked?',
      right: 'Unlinking a node needs the node before it',
      wrong: [
        'Finding a key needs a search from both ends',
        'Adding at the front needs the last node',
        'Keeping keys in sorted order needs both links',
      ],
      explanation:
        "The map leads straight to the node, but the link to change is its predecessor's. Without a back link, finding that node takes a walk from the head.",
    },
  ],
});
