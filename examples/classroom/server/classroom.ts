// Holds the current lesson. Every change is on the disk before anyone hears of it.
import { isLeft, type RuleError, refuse } from 'board-rules';
import { type Either, right } from 'fp-ts/lib/Either.js';
import { type Lesson, rooms, withRoom } from './lesson.js';
import type { Store } from './store.js';

type Change = (lesson: Lesson | null, now: number) => Either<RuleError, Lesson | null>;

interface Waiting {
  readonly change: Change;
  reply(refusal: RuleError | undefined): void;
}

const RETRY_MS = 1000;

export type Classroom = ReturnType<typeof openClassroom>;

export function openClassroom(store: Store) {
  let lesson = store.loadLesson();
  let timer: NodeJS.Timeout | undefined;
  const waiting: Waiting[] = [];
  const listeners: (() => void)[] = [];

  /** Changes that arrive together share one write, so a class that answers at once waits for few. */
  function commit(): void {
    const batch = waiting.splice(0);
    let next = lesson;
    let refusals: (RuleError | undefined)[];
    try {
      refusals = batch.map(({ change }) => {
        const result = change(next, Date.now());
        if (isLeft(result)) return result.left;
        next = result.right;
        return undefined;
      });
      if (next !== lesson) store.saveLesson(next);
    } catch (error) {
      console.error(error);
      next = lesson;
      refusals = batch.map(() => refuse('storage-failed', 'That could not be saved. Try again.'));
    }
    const hasChanged = next !== lesson;
    lesson = next;
    if (hasChanged) {
      for (const listener of listeners) listener();
      setTimer();
    }
    for (const [at, { reply }] of batch.entries()) reply(refusals[at]);
  }

  /** Resolves with the refusal, or with nothing once the change is stored. */
  function apply(change: Change): Promise<RuleError | undefined> {
    return new Promise((reply) => {
      if (waiting.push({ change, reply }) === 1) setImmediate(commit);
    });
  }

  async function tick(): Promise<void> {
    const failure = await apply((current, now) =>
      right(current && withRoom(current, rooms.tickRoom(current.room, now))),
    );
    if (failure) setTimer(RETRY_MS);
  }

  function setTimer(atLeast = 0): void {
    clearTimeout(timer);
    const at = lesson && rooms.nextTick(lesson.room);
    if (at !== null) timer = setTimeout(tick, Math.max(at - Date.now(), atLeast));
  }

  return {
    current: () => lesson,
    apply,
    onChange: (listener: () => void) => void listeners.push(listener),
  };
}
