import { download } from './download.js';
import type { Stored } from './storage.js';

/** Tells of a damaged save or of storage that does not work, and otherwise shows nothing. */
export function StorageNotice({ of }: { of: Pick<Stored<unknown>, 'trouble' | 'dismiss'> }) {
  const { trouble, dismiss } = of;
  if (!trouble) return null;
  const damaged = trouble.type === 'damaged';
  return (
    <div class="notice" role="alert">
      <p>
        {damaged
          ? `A save could not be loaded, and has been set aside. ${trouble.message}`
          : 'This browser’s storage is blocked or full. You can play on, but a reload will lose it.'}
      </p>
      {damaged && (
        <button
          type="button"
          onClick={() => download('damaged-save.txt', trouble.text, 'text/plain')}
        >
          Download it
        </button>
      )}
      <button type="button" onClick={dismiss}>
        {damaged ? 'Discard it' : 'Dismiss'}
      </button>
    </div>
  );
}
