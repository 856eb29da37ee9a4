import { topic } from '../topic.js';

// biome-ignore format: one test a line
export const graphSearch = /* @__PURE__ */ topic('Graph search', {
  easy: {
    name: 'reachable',
    parameters: ['links', 'start'],
    anyOrder: true,
    prompt:
      'Pages are numbered from 0, and links[i] lists the pages that page i links to. Return every page that you can reach from start, itself included, once each and in any order.',
    explanation:
      'Sweeping all the links until nothing new appears takes O(n·e) time for n pages and e links. A depth-first or breadth-first search with a set of visited pages follows each link once: O(n + e).',
    shown: [
      [[[[1], [2], [], [0]], 0], [0, 1, 2]],
      [[[[1], [0]], 1], [0, 1]],
    ],
    hidden: [
      [[[[]], 0], [0]],
      [[[[0, 1], [], [1]], 1], [1]],
      [[[[], [], [], [1], [0, 1, 5], [1, 7, 0], [1, 4], [1]], 2], [2]],
      [[[[3, 6], [4, 2], [0], [6], [1, 5], [], [4, 1], []], 1], [0, 1, 2, 3, 4, 5, 6]],
      [[[[2, 6], [7], [5, 6], [], [3], [6, 7], [4, 7], []], 5], [3, 4, 5, 6, 7]],
      [[[[1, 3, 7], [3, 5], [4], [], [7, 3], [], [0], [2]], 0], [0, 1, 2, 3, 4, 5, 7]],
      [[[[2, 6, 5], [], [5, 3], [1], [5, 6], [7], [0], []], 4], [0, 1, 2, 3, 4, 5, 6, 7]],
      [[[[7], [4, 0], [6], [5], [2], [0], [2], [5, 2]], 7], [0, 2, 5, 6, 7]],
    ],
  },
  medium: {
    name: 'countLakes',
    parameters: ['grid'],
    prompt:
      'grid is a list of strings of equal length, with "~" for water and "." for land. Water cells that share a side belong to one lake. Return the number of lakes. The grid has up to 200 rows and 200 columns, and a lake has up to 200 cells.',
    explanation:
      'Giving each cell a label, and merging neighbours’ labels until nothing changes, takes O(n²) time for n cells. Start a flood fill at each water cell not yet seen, and count the starts: O(n).',
    shown: [
      [[['~~.', '..~', '~.~']], 3],
      [[['..', '..']], 0],
    ],
    hidden: [
      [[['~']], 1],
      [[['~.~', '~~~']], 1],
      [[['.~', '~~']], 1],
      [[['.~~.~~.', '~~~..~~', '~~..~~~', '..~~~~~', '...~~~~', '~~.~..~']], 3],
      [[['..~~.~.', '.~~~.~~', '.~.~~..', '~~~~~..', '..~.~.~', '~~~.~.~']], 3],
      [[['~~.~.~~', '~..~.~.', '~.~.~.~', '~.~~~~~', '.....~~', '.~.~~~.']], 5],
      [[['.......', '~..~~~~', '~..~.~~', '...~...', '...~~~.', '~.~~..~']], 4],
      [[['~~.~~.~', '~..~...', '..~...~', '~......', '.~.~~~.', '~....~.']], 9],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ join: [{ list: 150, of: { text: 200, of: '~..' } }, [{ text: 200, of: '.' }, { join: [{ text: 198, of: '.' }, '~.'] }, { join: [{ text: 199, of: '~' }, '.'] }, { text: 200, of: '.' }]] }], expected: 3739 },
      ],
    },
  },
  hard: {
    name: 'escapeSteps',
    parameters: ['maze'],
    prompt:
      'maze is a list of strings of equal length, with "." for floor and "#" for wall. Walk from the top left cell to the bottom right, both floor, by steps up, down, left or right. You may step into one wall cell on the way. Return the fewest steps, or -1 if there is no way. The maze has up to 70 rows and 70 columns.',
    explanation:
      'Removing each wall in turn and searching again takes O(n²) time for n cells. Run one breadth-first search whose states are a cell and whether the wall has been used. There are 2n states: O(n).',
    shown: [
      [[['.#.', '##.', '...']], 4],
      [[['.##', '###', '##.']], -1],
    ],
    hidden: [
      [[['.']], 0],
      [[['.#...', '...##', '####.']], 8],
      [[['.#....', '.#.##.', '...###', '#####.']], 12],
      [[['.#....#', '...##.#', '.#...##', '##...#.', '#....##', '#.##...']], 11],
      [[['....#.#', '#.#..##', '.##..#.', '##.#...', '####...', '..#....']], 11],
      [[['.#....#', '#.#.###', '.##...#', '...##.#', '..##..#', '..#.#..']], 11],
      [[['.......', '#..##..', '.....#.', '##..###', '.####.#', '#.###..']], -1],
      [[['.#..#.#', '.###..#', '#...#.#', '..#.###', '..#..#.', '####...']], 11],
    ],
    generated: {
      tests: [
        { seed: 1, args: [{ join: [[{ join: ['...', { text: 67, of: '...#' }] }], { list: 34, of: { text: 70, of: '...#' } }, [{ text: 70, of: '#' }], { list: 33, of: { text: 70, of: '...#' } }, [{ join: [{ text: 67, of: '...#' }, '...'] }]] }], expected: 138 },
      ],
    },
  },
});
