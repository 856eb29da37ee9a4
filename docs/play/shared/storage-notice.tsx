import { download } from './download.js';
import { SHELL_WORDS, type ShellWords } from './shell-words.js';
import type { Stored } from './storage.js';

interface Props {
  of: Pick<Stored<unknown>, 'trouble' | 'dismiss'>;
  labels?: ShellWords['storage'];
}

/** Warns about a damaged save, or about storage that does not work. Otherwise it shows nothing. */
export function StorageNotice({ of: { trouble, dismiss }, labels = SHELL_WORDS.storage }: Props) {
  if (!trouble) return null;
  const damaged = trouble.type === 'damaged';
  return (
    <div class="notice" role="alert">
      <p>{damaged ? labels.damaged(trouble.message) : labels.unsaved}</p>
      {damaged && (
        <button
          type="button"
          onClick={() => download('damaged-save.txt', trouble.text, 'text/plain')}
        >
          {labels.download}
        </button>
      )}
      <button type="button" onClick={dismiss}>
        {damaged ? labels.discard : labels.dismiss}
      </button>
    </div>
  );
}
