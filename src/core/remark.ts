import type { Emitter } from './events.js';

/** Emits an event that the simulator does not count: any but `rolled`, `moved`, `paid` and `turnEnded`. */
export function remark<Event>(context: Emitter<Event>, event: NoInfer<Event>): void {
  if (context.counters === undefined) context.emit(event);
}
