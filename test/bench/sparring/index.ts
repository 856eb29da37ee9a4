// Strong opponents for measuring the expert. Leave them as they are, or the figures lose their
// meaning. Never train or tune a bot against the banker.
import { earnings } from './board.js';
import { sparringBot } from './player.js';

/**
 * Trades only for a whole group, and when it gains about as much as the other side. It offers its
 * best price at once, and races to three houses with almost no cash in hand.
 */
export const swapper = sparringBot('swapper', {
  groupValue: (group, funds) => 40 * earnings(group, funds + 200, 0, 3),
  partShare: 0,
  demands: 0.8,
  shares: [0.8],
  allows: (mine) => mine.completes,
  blocking: 0.15,
  keeps: 20,
  caution: 0,
  topLevel: 5,
});

/**
 * Never lets the other side gain more than it does, opens low, bids high to block a group, and
 * stays at four houses to keep the bank short.
 */
export const blocker = sparringBot('blocker', {
  groupValue: (group, funds) => 80 * earnings(group, funds + 200, 0, 4),
  partShare: 0.05,
  demands: 1,
  shares: [0.4, 0.7, 1],
  allows: (mine) => mine.completes,
  blocking: 0.3,
  keeps: 0,
  caution: 0,
  topLevel: 4,
});

/** Deals freely: it buys and sells single lots for cash too, haggles, and keeps a reserve. */
export const banker = sparringBot('banker', {
  groupValue: (group, funds) => 40 * earnings(group, funds + 200, 1, 4),
  partShare: 0.12,
  demands: 0.8,
  shares: [0.5, 0.85, 1.1],
  allows: () => true,
  blocking: 0.2,
  keeps: 50,
  caution: 0.05,
  topLevel: 5,
});
