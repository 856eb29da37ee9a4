import { useState } from 'preact/hooks';
import { useDraft } from '../question/draft.js';

const keyOf = (place: string) => `board-rules:quiz-code ${place}`;

function readOwn(place: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(place));
  } catch {
    return null;
  }
}

function writeOwn(place: string, source: string): void {
  try {
    sessionStorage.setItem(keyOf(place), source);
  } catch {
    // Storage may be blocked or full. The page already warns that it cannot save.
  }
}

/**
 * The program in this tab's editor. Typing in another tab never changes it, even across a reload.
 * The draft that all tabs share is only the starting text for a tab that has none of its own.
 */
export function useSource(place: string, starter: string): [string, (source: string) => void] {
  const [[shared = starter], setShared] = useDraft(place);
  const [source, setSource] = useState(() => readOwn(place) ?? shared);
  const change = (next: string) => {
    setSource(next);
    writeOwn(place, next);
    setShared([next]);
  };
  return [source, change];
}
