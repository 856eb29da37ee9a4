import { type QuestionFile, type ReadQuestionsOptions, readQuestions } from 'board-rules/questions';
import { isLeft } from 'board-rules/quiz';
import { useEffect, useRef, useState } from 'preact/hooks';

export const BUILT_IN_BANK = 'Algorithms';

/** A teacher's file, with how it was read and what it held. */
export interface BankFile extends QuestionFile {
  readonly source: File;
  readonly options: ReadQuestionsOptions;
}

/** Reads files for `onFile`. One that is refused leaves the bank as it was, and gives `error`. */
export function useBankReader(onFile: (file: BankFile | undefined) => void) {
  const [{ reading, error }, setStatus] = useState({ reading: '', error: '' });
  const latest = useRef(0);
  async function read(source: File, options: ReadQuestionsOptions = { essays: true }) {
    const turn = ++latest.current;
    setStatus({ reading: source.name, error: '' });
    const result = await readQuestions(source, { ...options, fileName: source.name });
    if (turn !== latest.current) return;
    setStatus({ reading: '', error: isLeft(result) ? result.left.message : '' });
    if (!isLeft(result)) onFile({ ...result.right, source, options });
  }
  function forget() {
    latest.current++;
    setStatus({ reading: '', error: '' });
    onFile(undefined);
  }
  return { reading, error, read, forget };
}

export type BankReader = ReturnType<typeof useBankReader>;

/** Takes a file dropped anywhere, since a near miss would open it in place of the page. */
export function useDrop(onDrop: (file: File) => unknown): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onDrop(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);
  return hovering;
}
