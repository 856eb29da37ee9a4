/** The playable pages, by the name of their folder. */
export const PAGES = [
  { name: 'classic', title: 'Classic', summary: 'The whole rulebook, for 2-6 people or bots.' },
  { name: 'quiz', title: 'Quiz', summary: 'A classroom game on your own questions.' },
  { name: 'simulator', title: 'Simulator', summary: 'Thousands of games beside the exact odds.' },
  { name: 'starter', title: 'Starter', summary: 'The four-square exercise, move by move.' },
] as const;

export type Page = (typeof PAGES)[number];

/** The key under which the guides keep their theme, so that one choice serves the whole site. */
export const THEME_KEY = 'vitepress-theme-appearance';
