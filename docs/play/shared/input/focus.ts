import { useLayoutEffect, useRef } from 'preact/hooks';

const CONTROLS = ':is(button, input, select, textarea):enabled';

function isLost(): boolean {
  const { activeElement, body } = document;
  return !activeElement || activeElement === body || activeElement.matches(':disabled');
}

/**
 * A ref for the place where play goes on; give that element `tabIndex={-1}`. When a render removes
 * or disables the focused control, focus goes to the `.primary` control there, or else the first,
 * or else waits on the element itself until there is one.
 */
export function useFocusHome<Home extends HTMLElement>() {
  const home = useRef<Home>(null);
  useLayoutEffect(() => {
    const { current } = home;
    if (!current || !(isLost() || document.activeElement === current)) return;
    const control =
      current.querySelector<HTMLElement>(`${CONTROLS}.primary`) ??
      current.querySelector<HTMLElement>(CONTROLS);
    (control ?? current).focus({ preventScroll: true });
  });
  return home;
}
