import type { BoardWords } from '../../pictures/words.js';

export const englishBoardWords: BoardWords = {
  title: 'Game board',
  round: (round) => `Round ${round}`,
  gameOver: 'Game over',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', finished: 'Finished' },
  mortgaged: 'Mortgaged',
  status: { current: 'to play', inJail: 'in jail', out: 'out', winner: 'winner' },
  houses: (count) => (count === 1 ? '1 house' : `${count} houses`),
  hotel: 'a hotel',
  ownedBy: (name) => `owned by ${name}`,
  blockedBy: (name) => `blocked by ${name}`,
  sentence: (subject, facts) =>
    facts.length > 0 ? `${subject}: ${facts.join(', ')}.` : `${subject}.`,
};
