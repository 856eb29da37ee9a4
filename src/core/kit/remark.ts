import type { Counters, Emitter } from '../model/events.js';

/** Emits an event that the simulator does not count, and so need not build. */
export function remark<Event>(
  context: Emitter<Event>,
  event: Exclude<NoInfer<Event>, { type: keyof Counters }>,
): void {
  if (context.counters === undefined) context.emit(event);
}
