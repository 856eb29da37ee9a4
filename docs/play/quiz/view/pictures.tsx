import type { QuestionMedia } from 'board-rules/quiz';
import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';

/** Gives the address of a picture from its `url`, or `undefined` while that is not known yet. */
export const PictureSource = createContext<(url: string) => string | undefined>((url) => url);

/** How the importer labels a picture that the question's text refers to. */
const LABEL = /^Picture \d+/;

function Picture({ url, alt }: QuestionMedia) {
  const src = useContext(PictureSource)(url);
  const [failed, setFailed] = useState<string>();
  const label = LABEL.exec(alt)?.[0];
  if (src === undefined) return null;
  if (failed === src) return <p class="notice">{label ?? 'A picture'} could not be loaded.</p>;
  return (
    <figure>
      <img src={src} alt={alt} referrerpolicy="no-referrer" onError={() => setFailed(src)} />
      {label && <figcaption>{label}</figcaption>}
    </figure>
  );
}

export function Pictures({ media = [] }: { media?: readonly QuestionMedia[] }) {
  if (media.length === 0) return null;
  return (
    <div class="pictures">
      {media.map((picture, at) => (
        <Picture key={at} {...picture} />
      ))}
    </div>
  );
}
