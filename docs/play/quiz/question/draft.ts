import { right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { type Codec, useStored } from '../../shared/storage.js';

/** Enough to undo a round or two and come back. */
const DRAFTS_KEPT = 20;

const shape = v.array(v.object({ place: v.string(), texts: v.array(v.string()) }));

const codec: Codec<v.InferOutput<typeof shape>> = {
  read: (text) => right(v.parse(shape, JSON.parse(text))),
  write: JSON.stringify,
};

/**
 * What has been typed or ticked and not yet sent. It outlives a reload, a vote and an undo, and
 * shows only in the `place` that it was written in.
 */
export function useDraft(place: string): [readonly string[], (texts: readonly string[]) => void] {
  const { value: drafts = [], set } = useStored('quiz-drafts', codec);
  const others = drafts.filter((draft) => draft.place !== place).slice(1 - DRAFTS_KEPT);
  return [
    drafts.find((draft) => draft.place === place)?.texts ?? [],
    (texts) => set([...others, { place, texts: [...texts] }]),
  ];
}
