import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  class: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Closing it gives focus back to whatever had it. */
export function Modal({ label, class: name, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} class={name} aria-label={label} onClose={onClose}>
      <div class="stack">{children}</div>
    </dialog>
  );
}
