import type { QuizState } from 'board-rules/quiz';
import { get, set } from 'idb-keyval';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';

type Files = ReadonlyMap<string, Uint8Array>;

interface Kept {
  /** The id of the lesson whose pictures these are. */
  readonly lesson: string;
  readonly files: Files;
}

/** Apart from the teacher's file, which may be replaced by one that gives other pictures the same names. */
const KEY = 'board-rules:quiz-pictures';

/** Where storage is blocked, the pictures last until a reload. */
let latest: Kept | undefined;

/** Keeps those of a bank's pictures that the game was dealt. */
export async function keepPictures(lesson: string, game: QuizState, all: Files): Promise<void> {
  const dealt = game.hidden.cards.flatMap(({ question }) => question.media ?? []);
  latest = {
    lesson,
    files: new Map([...all].filter(([name]) => dealt.some(({ url }) => url === name))),
  };
  await set(KEY, latest);
}

/** A picture opened in a tab of its own must not run as a page of this site, as an SVG blob would. */
function addressOf(name: string, bytes: Uint8Array): string {
  if (/\.svg$/i.test(name))
    return `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
  // Browsers tell the kinds of picture apart by their content.
  return URL.createObjectURL(new Blob([bytes.slice()], { type: 'image/png' }));
}

const recall = async (lesson: string) => (latest?.lesson === lesson ? latest : get<Kept>(KEY));

/** The value for `PictureSource` during a lesson. */
export function useLessonPictures(lesson = '') {
  const [kept, setKept] = useState<Kept>();
  useLayoutEffect(() => {
    void recall(lesson)
      .catch(() => undefined)
      .then((found) => setKept(found?.lesson === lesson ? found : { lesson, files: new Map() }));
  }, [lesson]);
  const addresses = useMemo(
    () => new Map([...(kept?.files ?? [])].map(([name, bytes]) => [name, addressOf(name, bytes)])),
    [kept],
  );
  useEffect(() => () => addresses.forEach(URL.revokeObjectURL), [addresses]);
  return (url: string) => (kept?.lesson === lesson ? (addresses.get(url) ?? url) : undefined);
}
