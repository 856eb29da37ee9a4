import type { ComponentProps } from 'preact';
import { Modal } from '../../shared/input/modal.js';
import type { Table } from '../game/table.js';

/** A dialog that ends with the reason for any refused move, and a button to close it. */
export function TableDialog({
  table,
  children,
  ...modal
}: ComponentProps<typeof Modal> & { table: Table }) {
  return (
    <Modal {...modal}>
      {children}
      <p class="error" role="alert">
        {table.refusal}
      </p>
      <button type="button" autofocus onClick={modal.onClose}>
        {table.words.close}
      </button>
    </Modal>
  );
}
