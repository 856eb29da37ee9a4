/** A double click or a held Enter would press whichever button comes next, such as a mark. */
function ignoreEcho(event: MouseEvent | KeyboardEvent): void {
  const echo = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
  if (!echo || !(event.target instanceof Element && event.target.closest('button'))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Props for an element within which each press of a button must be meant. */
export const NO_ECHO = {
  onMouseDownCapture: ignoreEcho,
  onClickCapture: ignoreEcho,
  onKeyDownCapture: ignoreEcho,
};
