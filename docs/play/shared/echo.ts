/** A button with `data-repeats`, such as a step that can be taken back, may be pressed in bursts. */
const MEANT = 'button:not([data-repeats])';

/** A double click or a held Enter would press whichever button comes next, unseen. */
function ignoreEcho(event: MouseEvent | KeyboardEvent): void {
  const echo = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
  if (!echo || !(event.target instanceof Element && event.target.closest(MEANT))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** From now on, each press of a button on this page must be meant. */
export function ignoreEchoes(): void {
  for (const type of ['mousedown', 'click', 'keydown'] as const) {
    addEventListener(type, ignoreEcho, { capture: true });
  }
}
