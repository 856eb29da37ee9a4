/** Runs `task` after the earlier tasks with the same key have finished or failed. */
export type Queue = <Value>(key: string, task: () => Promise<Value>) => Promise<Value>;

export function createQueue(): Queue {
  const lastTasks = new Map<string, Promise<unknown>>();
  return (key, task) => {
    const result = (lastTasks.get(key) ?? Promise.resolve()).then(task);
    const forget = () => lastTasks.get(key) === finished && lastTasks.delete(key);
    const finished: Promise<unknown> = result.then(forget, forget);
    lastTasks.set(key, finished);
    return result;
  };
}
