import { right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { type Codec, useStored } from '../../shared/storage.js';

const shape = v.object({ turn: v.string(), source: v.string() });

const codec: Codec<v.InferOutput<typeof shape>> = {
  read: (text) => right(v.parse(shape, JSON.parse(text))),
  write: JSON.stringify,
};

/** A team's code outlives a reload, an undo and an extra try, and is never shown in another turn. */
export function useDraft(turn: string, starter: string): [string, (source: string) => void] {
  const { value, set } = useStored('quiz-draft', codec);
  return [value?.turn === turn ? value.source : starter, (source) => set({ turn, source })];
}
