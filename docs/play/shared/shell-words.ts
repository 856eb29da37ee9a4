import { PAGES, type Page } from './pages.js';

/** The words that every page shares: its header, and its notices about saving. */
export const SHELL_WORDS = {
  language: 'en',
  site: 'Site',
  docs: 'Docs',
  title: (page: Page['name']): string => PAGES.find(({ name }) => name === page)?.title ?? page,
  theme: 'Theme',
  themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
  storage: {
    damaged: (reason: string) => `A save could not be loaded, and has been set aside. ${reason}`,
    unsaved:
      'This browser’s storage is blocked or full. You can play on, but a reload will lose it.',
    download: 'Download it',
    discard: 'Discard it',
    dismiss: 'Dismiss',
  },
};

export type ShellWords = typeof SHELL_WORDS;
