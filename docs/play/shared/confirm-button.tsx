import { useState } from 'preact/hooks';

interface Props {
  label: string;
  /** What would be lost, to follow "Press again to". Without it, one press is enough. */
  warning?: string;
  class?: string;
  onConfirm(): void;
}

/** A button for what cannot be undone. */
export function ConfirmButton({ label, warning, class: style = '', onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={asking ? `${style} danger` : style}
      onClick={asking || !warning ? onConfirm : () => setAsking(true)}
      onBlur={() => setAsking(false)}
    >
      {asking ? `Press again to ${warning}` : label}
    </button>
  );
}
