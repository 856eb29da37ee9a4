import { useState } from 'preact/hooks';
import { Modal } from './modal.js';

interface ConfirmProps {
  /** What would be lost. */
  warning: string;
  /** The label of the button that goes ahead. */
  label: string;
  cancel?: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something is lost. Focus starts on Cancel, so one Enter too many does no harm. */
export function Confirm({ warning, label, cancel = 'Cancel', onConfirm, onClose }: ConfirmProps) {
  const confirm = (button: HTMLElement) => {
    // Closed at once, so that what follows can move the focus.
    button.closest('dialog')?.close();
    onClose();
    onConfirm();
  };
  return (
    <Modal label={label} class="confirm" onClose={onClose}>
      <p>{warning}</p>
      <div class="row">
        <button type="button" autofocus onClick={onClose}>
          {cancel}
        </button>
        <button type="button" class="danger" onClick={(e) => confirm(e.currentTarget)}>
          {label}
        </button>
      </div>
    </Modal>
  );
}

interface ButtonProps extends Pick<ConfirmProps, 'label' | 'onConfirm'> {
  /** Without it, nothing is asked. */
  warning?: string;
  class?: string;
}

export function ConfirmButton({ warning, class: style, ...action }: ButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={style}
        onClick={warning ? () => setAsking(true) : action.onConfirm}
      >
        {action.label}
      </button>
      {asking && warning && (
        <Confirm {...action} warning={warning} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
