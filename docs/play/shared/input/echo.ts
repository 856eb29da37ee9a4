/** A button with `data-repeats`, such as a step that can be taken back, may be pressed in bursts. */
const BUTTON = 'button:not([data-repeats])';

function isEcho(event: MouseEvent | KeyboardEvent): boolean {
  const isOn = (kinds: string) =>
    event.target instanceof Element && event.target.closest(kinds) !== null;
  return 'repeat' in event
    ? event.repeat && event.key === 'Enter' && isOn(`${BUTTON}, input`)
    : event.detail > 1 && isOn(BUTTON);
}

/** A double click or a held Enter would press whichever button comes next, unseen. */
export function ignoreEchoes(): void {
  const ignore = (event: MouseEvent | KeyboardEvent) => {
    if (!isEcho(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click', 'keydown'] as const) {
    addEventListener(type, ignore, { capture: true });
  }
}
